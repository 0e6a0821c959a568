package tromi.site.shrink;

import com.google.javascript.rhino.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Drops the calls that initialize a class from those of its own functions that no other class names. They are reached
 * only through an instance, a lambda or another of its functions, so the class is initialized by then.
 */
final class InitializerCalls {
    private static final String ENDING = "_$callClinit";
    /** What follows a class's name in that of a method, or of a lambda's method. A nested class is not the class. */
    private static final Pattern MEMBER = Pattern.compile("_.*|\\$[^$]+\\$lambda\\$_.*");

    private InitializerCalls() {}

    /** Each function must be a statement of its own, and the table of classes not yet taken apart. */
    static void dropRepeats(Node module, ClassTable classes) {
        Map<String, Set<String>> users = new HashMap<>();
        for (Node statement : Trees.children(module)) {
            if (!statement.isExprResult() || !Trees.isCallOf(ClassTable.DESCRIBE, statement.getFirstChild())) {
                String user = statement.isFunction() ? statement.getFirstChild().getString() : "";
                Trees.find(statement, Node::isName)
                        .forEach(name -> users.computeIfAbsent(name.getString(), key -> new HashSet<>())
                                .add(user));
            }
        }
        for (Node function : Trees.children(module)) {
            // A constructor is reached through a function that only allocates.
            if (function.isFunction() && !function.getFirstChild().getString().contains("__init_")) {
                Set<String> itsUsers =
                        users.getOrDefault(function.getFirstChild().getString(), Set.of());
                for (Node call : Trees.find(function, InitializerCalls::initializes)) {
                    String name = call.getFirstFirstChild().getString();
                    String type = name.substring(0, name.length() - ENDING.length());
                    // An instance does not show that its interfaces are initialized.
                    if (!classes.rowOf(type).isInterface()
                            && itsUsers.stream().allMatch(user -> belongsTo(type, user))) {
                        call.detach();
                    }
                }
            }
        }
    }

    private static boolean initializes(Node statement) {
        return statement.isExprResult()
                && statement.getParent().isBlock()
                && statement.getFirstChild().isCall()
                && statement.getFirstFirstChild().isName()
                && statement.getFirstFirstChild().getString().endsWith(ENDING);
    }

    private static boolean belongsTo(String type, String function) {
        return function.startsWith(type)
                && MEMBER.matcher(function.substring(type.length())).matches();
    }
}
