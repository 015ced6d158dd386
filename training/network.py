"""A small U-Net that tells, for each pixel, what part of a maze it is."""

import torch
from torch import Tensor, nn
from torch.nn import functional

# At a half, a quarter, an eighth and a sixteenth of the picture's size.
WIDTHS = (16, 32, 48, 80)
# The pitch is counted in doublings from this many pixels.
USUAL_PITCH = 16


def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def features(planes: Tensor, polarity: Tensor) -> Tensor:
    """Each colour against its surroundings, which cancels shade and fading, the colour itself, and the hint."""
    colour, in_picture = planes[:, :3] / 255, planes[:, 3:]

    def surroundings(values: Tensor) -> Tensor:
        coarse = functional.avg_pool2d(functional.avg_pool2d(values, 16), 3, 1, 1, count_include_pad=False)
        return functional.interpolate(coarse, scale_factor=16.0, mode="bilinear")

    relief = colour - surroundings(colour)
    relief = in_picture * relief / (surroundings((relief * relief).mean(1, keepdim=True)).sqrt() + 0.025)
    # With a hint this is high on walls, whether they are dark or light.
    hinted = polarity * relief.mean(1, keepdim=True)
    return torch.cat([relief, (2 * colour - 1) * in_picture, in_picture, hinted], 1)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        steps = list(zip(WIDTHS, WIDTHS[1:], strict=False))
        deepest = WIDTHS[-1]
        self.stem = nn.Sequential(layer(8, WIDTHS[0], 4, 2), layer(WIDTHS[0], WIDTHS[0]))
        self.down = nn.ModuleList(
            nn.Sequential(layer(fine, coarse, 3, 2), layer(coarse, coarse)) for fine, coarse in steps
        )
        # Sees several cells round, which is what tells wall from floor where they are equally wide.
        self.context = nn.Sequential(layer(deepest, 96, 3, 2), layer(96, 96), layer(96, 96), layer(96, deepest, 1))
        self.bottom = layer(deepest, deepest)
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in steps)
        self.up = nn.ModuleList(
            nn.Sequential(*(layer(fine, fine) for _ in range(1 if fine == WIDTHS[0] else 2))) for fine, _ in steps
        )
        self.classes = nn.Conv2d(WIDTHS[0], 4 * 3, 1)
        self.details = nn.Conv2d(WIDTHS[0], 3, 1)

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Scores for outside, wall and floor; and at half the size, for mark, tunnel and pitch."""
        skips = [self.stem(inputs)]
        for down in self.down:
            skips.append(down(skips[-1]))
        values = skips.pop()
        values = self.bottom(values + functional.interpolate(self.context(values), scale_factor=2.0))
        for narrow, up in zip(self.narrow[::-1], self.up[::-1], strict=True):
            values = up(skips.pop() + functional.interpolate(narrow(values), scale_factor=2.0))
        return functional.pixel_shuffle(self.classes(values).float().contiguous(), 2), self.details(values).float()


class Segmenter(nn.Module):
    """What ships: planes of bytes in, and five probabilities and the pitch in pixels out."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, planes: Tensor, polarity: Tensor) -> Tensor:
        classes, details = self.network(features(planes.float(), polarity))
        maps = torch.cat([details[:, :2].sigmoid(), USUAL_PITCH * 2 ** details[:, 2:]], 1)
        return torch.cat([classes.softmax(1), functional.interpolate(maps, scale_factor=2.0)], 1)
