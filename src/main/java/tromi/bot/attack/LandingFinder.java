package tromi.bot.attack;

import tromi.engine.Spin;

/**
 * Finds where a piece to come can lock, with tucks and spins. A lane is an orientation and a column, and holds a bit
 * for each row, so one step moves the piece from all of its rows at once. Like the bot's hands, it lets the piece land
 * before each move.
 */
final class LandingFinder {
    /** Is told of each landing once. */
    interface Visitor {
        void onLanding(int orientation, int x, int y, Spin spin);
    }

    private static final int WIDTH = Columns.WIDTH;
    private static final int LANES = 4 * WIDTH;
    /** The rows in which a piece's bottom can be. */
    private static final int ROWS = (1 << 26) - 1;
    /** Above this, the stack gets in the way of a piece that has just entered. */
    private static final int HIGHEST_OPEN_STACK = 17;

    private final int[] free = new int[LANES];
    private final int[] landed = new int[LANES];
    private final int[] unexplored = new int[LANES];
    private final int[] fullSpins = new int[LANES];
    private final int[] miniSpins = new int[LANES];

    /** Under heavy gravity the piece enters on the stack. */
    void find(int[] field, PieceBits piece, boolean heavy, Visitor visitor) {
        int all = 0;
        int covered = 0;
        for (int column : field) {
            all |= column;
            covered |= column & (column + 1);
        }
        boolean open = !heavy && all >>> HIGHEST_OPEN_STACK == 0;
        for (int lane = 0; lane < piece.orientations * WIDTH; lane++) {
            int blocked = blockedRows(field, piece.columns[lane / WIDTH], lane % WIDTH);
            free[lane] = ~blocked & ROWS;
            landed[lane] = open && blocked != -1 ? 1 << Columns.heightOf(blocked) : 0;
            unexplored[lane] = landed[lane];
            fullSpins[lane] = 0;
            miniSpins[lane] = 0;
        }
        if (!open) {
            reach(piece.spawnColumn, free[piece.spawnColumn] & 1 << Columns.HEIGHT);
        }
        if (!open || covered != 0 || piece.letter == 'T') {
            explore(field, piece);
        }
        report(piece, visitor);
    }

    private static int blockedRows(int[] field, int[] shape, int x) {
        if (x + shape.length > WIDTH) {
            return -1;
        }
        int blocked = 0;
        for (int column = 0; column < shape.length; column++) {
            for (int bits = shape[column], under = field[x + column]; bits != 0; bits >>= 1, under >>>= 1) {
                blocked |= -(bits & 1) & under;
            }
        }
        return blocked;
    }

    private void explore(int[] field, PieceBits piece) {
        for (boolean more = true; more; ) {
            more = false;
            for (int lane = 0; lane < piece.orientations * WIDTH; lane++) {
                int rows = unexplored[lane];
                if (rows != 0) {
                    more = true;
                    unexplored[lane] = 0;
                    shift(lane, rows);
                    turn(field, piece, lane, rows, true);
                    turn(field, piece, lane, rows, false);
                }
            }
        }
    }

    private void shift(int lane, int rows) {
        if (lane % WIDTH > 0) {
            reach(lane - 1, rows & free[lane - 1]);
        }
        if (lane % WIDTH < WIDTH - 1) {
            reach(lane + 1, rows & free[lane + 1]);
        }
    }

    private void turn(int[] field, PieceBits piece, int lane, int rows, boolean clockwise) {
        int[] kicks = piece.kicks[lane / WIDTH][clockwise ? 0 : 1];
        int orientation = piece.turned(lane / WIDTH, clockwise);
        int left = rows;
        for (int kick = 0; kick < kicks.length && left != 0; kick += 2) {
            int x = lane % WIDTH + kicks[kick];
            int to = orientation * WIDTH + x;
            int fitting = x < 0 || x >= WIDTH ? 0 : raised(left, kicks[kick + 1]) & free[to];
            if (fitting != 0) {
                left &= ~raised(fitting, -kicks[kick + 1]);
                if (piece.letter == 'T') {
                    noteSpins(field, to, fitting & ~(free[to] << 1), kick == kicks.length - 2);
                }
                reach(to, fitting);
            }
        }
    }

    /** Lets the piece fall from each of these rows. */
    private void reach(int lane, int rows) {
        int falling = rows;
        for (int above = free[lane] << 1; (falling & above) != 0; ) {
            falling = (falling & ~above) | (falling & above) >>> 1;
        }
        unexplored[lane] |= falling & ~landed[lane];
        landed[lane] |= falling;
    }

    /** The three-corner rule, for a T that has turned into these rows and rests there. */
    private void noteSpins(int[] field, int lane, int rows, boolean lastKick) {
        int orientation = lane / WIDTH;
        int x = lane % WIDTH + (orientation == 1 ? 0 : 1);
        int up = orientation == 0 ? 0 : 1;
        int left = x == 0 ? -1 : field[x - 1];
        int right = x == WIDTH - 1 ? -1 : field[x + 1];
        int upperLeft = left >> (up + 1);
        int upperRight = right >> (up + 1);
        // Under the bottom row is the floor.
        int lowerLeft = (left << 1 | 1) >> up;
        int lowerRight = (right << 1 | 1) >> up;
        int three = (upperLeft & upperRight & (lowerLeft | lowerRight))
                | (lowerLeft & lowerRight & (upperLeft | upperRight));
        int besidePoint = switch (orientation) {
            case 0 -> upperLeft & upperRight;
            case 1 -> upperRight & lowerRight;
            case 2 -> lowerLeft & lowerRight;
            default -> upperLeft & lowerLeft;
        };
        fullSpins[lane] |= rows & three & (lastKick ? -1 : besidePoint);
        miniSpins[lane] |= rows & three;
    }

    private void report(PieceBits piece, Visitor visitor) {
        for (int lane = piece.orientations * WIDTH - 1; lane >= 0; lane--) {
            int orientation = lane / WIDTH;
            int x = lane % WIDTH;
            if (piece.alike[orientation] != orientation) {
                landed[piece.alike[orientation] * WIDTH + x] |= landed[lane];
                continue;
            }
            for (int rows = landed[lane]; rows != 0; rows &= rows - 1) {
                int row = rows & -rows;
                Spin spin = (fullSpins[lane] & row) != 0
                        ? Spin.T_SPIN
                        : (miniSpins[lane] & row) != 0 ? Spin.MINI_T_SPIN : Spin.NONE;
                visitor.onLanding(orientation, x, Columns.heightOf(row) - 1, spin);
            }
        }
    }

    private static int raised(int rows, int by) {
        return by >= 0 ? rows << by : rows >>> -by;
    }
}
