package tromi.site.shrink;

import com.google.javascript.rhino.Node;
import java.util.List;

/**
 * Takes out the check before every use of an object: JavaScript throws on a member of null anyway, and Java code sees
 * that as a {@code RuntimeException}. Casts go too, since nearly all are those of generics, which the compiler has
 * proved. The checks of array indices stay.
 */
final class NeedlessChecks {
    private NeedlessChecks() {}

    static void remove(Node module) {
        for (String function : List.of("$rt_nullCheck", "$rt_castToClass", "$rt_castToInterface")) {
            List<Node> checks = Trees.find(module, node -> Trees.isCallOf(function, node));
            Trees.expect(!checks.isEmpty(), "calls of " + function);
            checks.forEach(check -> check.replaceWith(check.getSecondChild().detach()));
        }
        for (Node cast : Trees.find(module, NeedlessChecks::isCastToBrowserClass)) {
            cast.replaceWith(cast.getLastChild().detach());
        }
    }

    private static boolean isCastToBrowserClass(Node node) {
        return Trees.isCallOf("$rt_throwCCEIfFalse", node)
                && Trees.isCallOf("$rt_instanceOfOrNull", node.getSecondChild())
                && node.getSecondChild().getSecondChild().isName();
    }
}
