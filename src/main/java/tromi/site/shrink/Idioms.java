package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says in one statement what TeaVM says in several. */
final class Idioms {
    private static final String THROW = "$throwNew";
    private static final String INITIALIZE = "jl_Throwable__init_";
    private static final String THROWER = """
            function %s(type) {
              var fault = new type;
              %s(fault);
              $rt_throw(fault);
            }
            """.formatted(THROW, INITIALIZE);

    private Idioms() {}

    /** An array that is filled at once from variables, as that of an enum's constants is. */
    static void writeArraysAsLiterals(Node module) {
        for (Node creation : Trees.find(module, node -> Trees.isCallOf("$rt_createArray", node))) {
            Node array = assignedVariable(creation.getGrandparent(), creation);
            Node opening = creation.getGrandparent().getNext();
            if (array == null || opening == null || !creation.getLastChild().isNumber()) {
                continue;
            }
            Node data = assignedVariable(opening, IR.getprop(array.cloneNode(), "data"));
            List<Node> stores = data == null ? List.of() : storesAfter(opening, array, data);
            if (!stores.isEmpty() && stores.size() == creation.getLastChild().getDouble()) {
                Node items = IR.arraylit();
                for (Node store : stores) {
                    items.addChildToBack(
                            store.detach().getFirstChild().getLastChild().detach());
                }
                creation.replaceWith(
                        Trees.call("$rt_wrapArray", creation.getSecondChild().detach(), items));
            }
        }
    }

    /** Those of {@code data[0] = a; data[1] = b;} and so on. */
    private static List<Node> storesAfter(Node opening, Node array, Node data) {
        List<Node> stores = new ArrayList<>();
        for (Node store = opening.getNext(); store != null && isAssignment(store); store = store.getNext()) {
            Node place = store.getFirstFirstChild();
            Node item = place.getNext();
            if (!place.isEquivalentTo(IR.getelem(data.cloneNode(), IR.number(stores.size())))
                    || !item.isName()
                    || item.matchesName(array)
                    || item.matchesName(data)) {
                break;
            }
            stores.add(store);
        }
        return stores;
    }

    /** An exception with no message, as every exhaustive {@code switch} has. */
    static void shareBareThrows(Node module) {
        Trees.expect(
                !Trees.find(module, node -> Trees.isCallOf(INITIALIZE, node)).isEmpty(), "calls of " + INITIALIZE);
        for (Node creation : Trees.find(module, node -> node.isNew() && node.hasOneChild())) {
            Node statement = creation.getGrandparent();
            Node fault = assignedVariable(statement, creation);
            if (fault != null
                    && passes(statement.getNext(), INITIALIZE, fault)
                    && passes(statement.getNext().getNext(), "$rt_throw", fault)) {
                statement.getNext().detach();
                statement.getNext().detach();
                statement.replaceWith(IR.exprResult(Trees.call(THROW, creation.removeFirstChild())));
            }
        }
        module.addChildToBack(Trees.parse(THROWER));
    }

    private static boolean passes(@Nullable Node statement, String function, Node argument) {
        return statement != null && statement.isEquivalentTo(IR.exprResult(Trees.call(function, argument.cloneNode())));
    }

    /** Null unless the statement is {@code variable = value;}. */
    private static @Nullable Node assignedVariable(Node statement, Node value) {
        return isAssignment(statement)
                        && statement.getFirstFirstChild().isName()
                        && statement.getFirstChild().getLastChild().isEquivalentTo(value)
                ? statement.getFirstFirstChild()
                : null;
    }

    private static boolean isAssignment(Node statement) {
        return statement.isExprResult() && statement.getFirstChild().isAssign();
    }
}
