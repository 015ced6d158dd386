// The classic program: ImageIO, a byte grid, a LinkedList of parent-linked nodes.
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.LinkedList;
import javax.imageio.ImageIO;

public class SeedSolver {
  record Node(int x, int y, Node parent) {}

  public static void main(String[] args) throws Exception {
    BufferedImage source = ImageIO.read(new File(args[0]));
    int w = source.getWidth(), h = source.getHeight();
    BufferedImage image = new BufferedImage(w, h, BufferedImage.TYPE_INT_RGB);
    byte[][] grid = new byte[h][w];
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++) {
        int rgb = source.getRGB(x, y);
        image.setRGB(x, y, rgb);
        grid[y][x] = (byte) ((rgb & 255) > 127 ? 0 : 1);
      }
    int startX = 0;
    while (grid[0][startX] != 0) startX++;
    LinkedList<Node> queue = new LinkedList<>();
    queue.add(new Node(startX, 0, null));
    grid[0][startX] = 2;
    int[][] moves = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    Node node;
    while ((node = queue.remove()).y != h - 1)
      for (int[] move : moves) {
        int x = node.x + move[0], y = node.y + move[1];
        if (x < 0 || y < 0 || x >= w || grid[y][x] != 0) continue;
        grid[y][x] = 2;
        queue.add(new Node(x, y, node));
      }
    int length = 0;
    for (; node != null; node = node.parent, length++) image.setRGB(node.x, node.y, 0xff0000);
    ImageIO.write(image, "png", new File(args[1]));
    System.out.println("pixels " + length);
  }
}
