package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.List;

/** Blanks what the table of classes holds for reflection, as far as the script never reads it. */
final class Reflection {
    private Reflection() {}

    static void blankUnread(Node module, ClassTable classes) {
        int testedBits = readsOf("modifiers", module).stream()
                .mapToInt(Reflection::bitsTested)
                .reduce(ClassRow.INTERFACE, (one, other) -> one | other);
        boolean initializes = !readsOf("clinit", module).isEmpty();
        for (ClassRow row : classes.rows()) {
            row.modifiers().setDouble((int) row.modifiers().getDouble() & testedBits);
            if (!initializes) {
                row.replace(row.initializer(), IR.number(0));
            }
        }
        for (Node member : Trees.find(classes.declarationOf("$rt_newClassMetadata"), Node::isStringKey)) {
            if (readsOf(member.getString(), module).isEmpty()) {
                member.detach();
            }
        }
    }

    private static List<Node> readsOf(String property, Node module) {
        return Trees.find(
                module, node -> node.isGetProp() && node.getString().equals(property) && !Trees.isAssignedTo(node));
    }

    /** All of them, unless the value is at once masked with a constant. */
    private static int bitsTested(Node read) {
        Node mask = read.getParent().getLastChild();
        if (read.getParent().getToken() != Token.BITAND) {
            return ~0;
        }
        if (mask.getToken() == Token.LSH
                && mask.getFirstChild().isNumber()
                && mask.getLastChild().isNumber()) {
            return (int) mask.getFirstChild().getDouble()
                    << (int) mask.getLastChild().getDouble();
        }
        return mask.isNumber() ? (int) mask.getDouble() : ~0;
    }
}
