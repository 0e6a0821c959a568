package tromi.site.shrink;

import com.google.javascript.rhino.Node;

/** Gives shorter bodies to the functions between Java and the browser, which every event and every element pass. */
final class Interop {
    /** TeaVM's own copies the arguments three times. */
    private static final String CALL = "method => function(...given) { return method(this, ...given); }";

    /**
     * An object keeps its wrapper, so a list can find it again. TeaVM's own does the same for numbers and strings,
     * with weak references and finalizers; here those are only ever passed on.
     */
    private static final String WRAP = """
            (known => value => {
              if (value === null) return null;
              const wrapper = known.get(value) || otji_JSWrapper__init_(value);
              if (Object(value) === value) known.set(value, wrapper);
              return wrapper;
            })(new WeakMap())
            """;

    private Interop() {}

    static void shorten(Node module) {
        redefine("$rt_callWithReceiver", CALL, module);
        redefine("otji_JSWrapper_wrap", WRAP, module);
        // It decodes stack traces, with a decoder that only a debugging build has.
        redefine("$rt_fillStack", "() => {}", module);
        for (Node aid : Trees.find(module, Interop::isForADebugger)) {
            Trees.expect(
                    Trees.isAssignedTo(aid) && aid.getGrandparent().isExprResult(),
                    "nothing to read " + aid.getString());
            aid.getGrandparent().detach();
        }
    }

    /** How an object or an array is to be shown in the browser's console. */
    private static boolean isForADebugger(Node node) {
        return node.isGetProp()
                && (node.getString().equals("__teavm_class__")
                        || node.matchesQualifiedName("JavaArray.prototype.toString"));
    }

    /** A script that has no use for the function does not define it. */
    private static void redefine(String name, String expression, Node module) {
        for (Node definition : Trees.find(module, node -> node.matchesName(name) && node.hasChildren())) {
            definition.getFirstChild().replaceWith(Trees.parse(expression).removeFirstChild());
        }
    }
}
