package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;

/**
 * The Closure Compiler regroups sums and products, which changes the last bit of a {@code double}, and has no option
 * against it. So it is shown {@code a + (b + UNKNOWN)} and {@code a / (b / UNKNOWN)}, which it leaves in order.
 */
final class ExactArithmetic {
    private static final String UNKNOWN = "UNKNOWN_OPERAND";

    static final String EXTERNS = "/** @const */ var " + UNKNOWN + ";";

    private ExactArithmetic() {}

    static void hide(Node script) {
        for (Node operation :
                Trees.find(script, node -> (node.isAdd() && !isText(node)) || node.getToken() == Token.MUL)) {
            Token disguise = operation.isAdd() ? Token.ADD : Token.DIV;
            operation.setToken(disguise);
            operation.addChildToBack(new Node(disguise, operation.getLastChild().detach(), IR.name(UNKNOWN)));
        }
    }

    /** Joining text is no arithmetic, and the compiler would fold it into the disguise. */
    private static boolean isText(Node node) {
        return node.isStringLit() || (node.isAdd() && (isText(node.getLastChild()) || isText(node.getFirstChild())));
    }

    static void restore(Node script) {
        for (Node unknown : Trees.find(script, node -> node.matchesName(UNKNOWN))) {
            Node disguise = unknown.getParent();
            Node operation = disguise.getParent();
            Trees.expect(
                    unknown == disguise.getSecondChild() && disguise == operation.getSecondChild(),
                    "a sum or a product to stay in one piece: " + operation);
            operation.setToken(
                    switch (operation.getToken()) {
                        case ADD, ASSIGN_ADD -> operation.getToken();
                        case DIV -> Token.MUL;
                        case ASSIGN_DIV -> Token.ASSIGN_MUL;
                        default -> throw new IllegalStateException("Not a sum or a product: " + operation);
                    });
            disguise.replaceWith(disguise.getFirstChild().detach());
        }
    }
}
