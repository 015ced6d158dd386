#!/usr/bin/python3
"""The usual recipe for a maze picture: an OpenCV threshold, then scikit-image's shortest path over the floor pixels.

It must be told the start and goal. Its flags are those of solve-maze. Needs python3-opencv and python3-skimage.
"""
import argparse, json
import cv2, numpy as np
from skimage.graph import route_through_array

point = lambda text: tuple(int(v) for v in text.split(","))[::-1]
parser = argparse.ArgumentParser()
parser.add_argument("image"); parser.add_argument("--json", action="store_true")
parser.add_argument("--start", type=point); parser.add_argument("--goal", type=point)
parser.add_argument("--out"); parser.add_argument("--route")
args = parser.parse_args()
picture = cv2.imread(args.image)
if picture is None or not args.start:
    print(json.dumps({"status": "needs-endpoints"})); raise SystemExit(1)

grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
floor = cv2.adaptiveThreshold(grey, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY, max(grey.shape) // 20 | 1, 10)
ink = cv2.findNonZero(255 - floor)
floor &= cv2.fillConvexPoly(np.zeros_like(floor), cv2.convexHull(ink), 255)
ys, xs = np.nonzero(floor)
nearest_floor = lambda p: (ys[i := np.argmin((ys - p[0])**2 + (xs - p[1])**2)], xs[i])
try:
    cells, steps = route_through_array(np.where(floor, 1.0, -1.0), nearest_floor(args.start), nearest_floor(args.goal), fully_connected=False)
except ValueError:
    print(json.dumps({"status": "no-route"})); raise SystemExit(1)
route = np.int32(cells)[:, ::-1].copy()
cv2.imwrite(args.out, cv2.polylines(picture, [route], False, (0, 0, 255), 3))
if args.route: json.dump(route.tolist(), open(args.route, "w"))
print(json.dumps({"status": "solved", "steps": int(steps)}))
