package tromi.play.viewer;

import tromi.engine.Field;
import tromi.rules.Count;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.pieces.PieceSet;
import tromi.rules.speed.SpeedTables;

/** A few rows of blocks that show what a mode is about. A player's own mode gets the one that suits its rules. */
public enum ModeScene {
    QUAD(".........I", ".........I", "T........I", "TT.....L.I", "TZZ..SSL..", "OOZZSSJLL.", "OOIIIIJJJ."),
    PYRAMID("..........", "....OO....", "....OO....", "...LLJJ...", "..SSLJZZ..", "JSSTLJLZZ.", "JJTTTLLLI."),
    PENTOMINOES("...UUU....", "...U.U....", "Y.........", "YNN....QQ.", "YYNNN.EQQ.", "YWWPEEEGQ.", "WWPPVEFGG."),
    ARCADE("..........", "J.......I.", "JJJ..T..I.", "OOL.TTTSI.", "OOL.ZZSSI.", "TLLZZJSOO.", "TTIIIIJOO."),
    T_SPIN("....TTT...", ".....T....", "..........", "LLZZ.....I", "LOO...SSJI", "LOOJ.SSJJI", "XXXX.XXXXX"),
    SPRINT("....SS....", "...SS.....", "..........", "JJ.....OO.", "JLLL..TOO.", "JLZZ.TTTI.", "IIIIZZLLI."),
    DIG("......I...", "......I...", "......I...", "XXXXXX.XXX", "XX.XXXXXXX", "XXXXXXXX.X", "XXXX.XXXXX"),
    COMBO("....ZZ....", "LL...ZZ.JJ", "OL......JI", "OOS....TJI", "IOS....TTI", "ISSL...TOO", "IJJLLL.ZOO");

    private static final int COLUMNS = 10;

    private final String cells;

    ModeScene(String... rows) {
        cells = String.join("", rows);
    }

    public static ModeScene of(ModeConfig config) {
        if (config.get(Options.PIECES) == PieceSet.PENTOMINOES) {
            return PENTOMINOES;
        }
        if (config.get(Options.START_ROWS) > 0) {
            return DIG;
        }
        Count goal = config.get(Options.GOAL);
        if (config.get(Options.HOLD)) {
            return goal == Count.TIME ? COMBO : goal == Count.NONE ? T_SPIN : SPRINT;
        }
        if (goal == Count.LEVEL) {
            return ARCADE;
        }
        return config.get(Options.SPEEDS).equals(SpeedTables.TRAINING) ? PYRAMID : QUAD;
    }

    public Field field() {
        Field field = new Field(COLUMNS, cells.length() / COLUMNS);
        for (int place = 0; place < cells.length(); place++) {
            if (cells.charAt(place) != Field.EMPTY) {
                field.fill(place % COLUMNS, place / COLUMNS, cells.charAt(place));
            }
        }
        return field;
    }
}
