package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;

/** Most classes have only methods, a constructor and a parent to describe, so their rows need not spell out the rest. */
final class PlainClasses {
    private static final String HELPER = "$plainClass";
    private static final String OBJECT = "jl_Object";
    private static final String DEFINITION = """
            function %s(methods, constructor, parent) {
              return %s([constructor || function() {}, 0, parent || %s, [], 0, 0, 0, methods]);
            }
            """.formatted(HELPER, ClassTable.DESCRIBE, OBJECT);

    private PlainClasses() {}

    static Node helper() {
        return Trees.parse(DEFINITION);
    }

    /** The call that describes a class, from a constructor and the other cells of its {@link ClassRow}. */
    static Node describe(Node cells) {
        Node constructor = cells.getFirstChild();
        ClassRow row = new ClassRow(Trees.children(cells), constructor);
        if (!row.isPlain()) {
            return Trees.call(ClassTable.DESCRIBE, cells);
        }
        cells.detachChildren();
        if (!row.parent().matchesName(OBJECT)) {
            return Trees.call(HELPER, row.methods(), constructor, row.parent());
        }
        return constructor.isEquivalentTo(IR.function(IR.name(""), IR.paramList(), IR.block()))
                ? Trees.call(HELPER, row.methods())
                : Trees.call(HELPER, row.methods(), constructor);
    }
}
