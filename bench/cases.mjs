// What the command line is timed on, and what runs beside each case. `beside` names baselines, `floor` or `node`.
// A case is left out without the program that it `needs` to make its input.
const giant = (title, flags, input = "backtracker.png") => ({
  title,
  input,
  flags,
  beside: ["C++"],
  rivalInput: "backtracker.png",
});

export const CASES = [
  { title: "10001 x 10001, backtracker", input: "backtracker.png", beside: ["C++", "Java", "floor"] },
  { title: "10001 x 10001, Kruskal", input: "kruskal.png", beside: ["C++", "floor"] },
  { title: "10001 x 10001, with loops", input: "braid.png", beside: ["C++", "floor"] },
  { title: "10001 x 10001, with open rooms", input: "rooms.png", beside: ["C++", "floor"] },
  { title: "Poster scan, PNG", input: "scan.png", beside: ["OpenCV", "floor"] },
  { title: "Poster photo, 12 MP JPEG", input: "photo.jpg", beside: ["OpenCV", "floor"] },
  { title: "Poster photo, 48 MP JPEG", input: "photo-48mp.jpg", beside: ["floor"] },
  giant("Giant as 8-bit grey PNG", [], "grey.png"),
  giant("Giant as RGB PNG", [], "rgb.png"),
  giant("Giant as 24-bit BMP", [], "rgb.bmp"),
  giant("Giant with a margin", [], "margin.png"),
  ...["dfs", "astar", "wall-follower", "dead-end-fill"].map((name) =>
    giant(`Giant, \`--algorithm ${name}\``, ["--algorithm", name]),
  ),
  giant("Giant, `--analyze`", ["--analyze"]),
  giant("Giant, `--layers route,explored`", ["--layers", "route,explored"]),
  giant("Giant, `--layers route,walls`", ["--layers", "route,walls"]),
  giant("Giant, `--route`", ["--route", "route.json"]),
  { title: "31623 x 31623, backtracker", input: "gigapixel.png", beside: ["C++"] },
  { title: "101 x 101 bitmap", input: "small.png", beside: ["node"] },
  { title: "500 x 500 print, crisp", input: "print.png", beside: ["node"] },
  { title: "500 x 500 print, blurred", input: "soft-print.png", beside: ["node"] },
  { title: "Round maze", example: "round.png", beside: ["node"] },
  { title: "15 x 15 SVG", input: "lines.svg", beside: ["node"] },
  { title: "PDF of 100 pages and 200 mazes", input: "book.pdf", beside: [] },
  { title: "Poster photo, 12 MP HEIC", input: "photo.heic", beside: [], needs: "heif-enc" },
  { title: "2001 x 2001 text maze", input: "maze.txt", beside: ["node"] },
  { title: "Poster photo, `--replay`", input: "photo.jpg", flags: ["--replay", "replay.gif"], beside: [] },
  { title: "200 bitmaps of 401 x 401 in one command", count: 200, beside: ["node"] },
];
