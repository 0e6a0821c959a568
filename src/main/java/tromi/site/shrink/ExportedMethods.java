package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.List;

/** Moves the methods that the browser calls into their classes' rows, which spares two names each. */
final class ExportedMethods {
    private ExportedMethods() {}

    /** TeaVM writes {@code c = A.prototype;}, and then {@code c.name = $rt_callWithReceiver(f);} for each. */
    static void joinTheirClasses(Node module, ClassTable classes) {
        List<Node> wrappers = Trees.find(module, node -> Trees.isCallOf("$rt_callWithReceiver", node));
        for (Node wrapper : wrappers) {
            Node statement = wrapper.getGrandparent();
            Node owner = statement;
            while (!owner.getFirstChild().getLastChild().isGetProp()) {
                owner = owner.getPrevious();
            }
            Node prototype = owner.getFirstChild().getLastChild();
            Trees.expect(prototype.getString().equals("prototype"), "a prototype before its methods");
            classes.rowOf(prototype.getFirstChild().getString())
                    .addMethod(IR.string(wrapper.getPrevious().getString()), wrapper.detach());
            statement.detach();
        }
        for (Node owner : Trees.find(module, ExportedMethods::namesAnOwner)) {
            Trees.expect(
                    owner.getNext() == null || namesAnOwner(owner.getNext()), "nothing but methods on a prototype");
            owner.detach();
        }
    }

    private static boolean namesAnOwner(Node statement) {
        Node assignment = statement.getFirstChild();
        return statement.isExprResult()
                && assignment.isAssign()
                && assignment.getFirstChild().matchesName("c")
                && assignment.getLastChild().isGetProp()
                && assignment.getLastChild().getString().equals("prototype");
    }
}
