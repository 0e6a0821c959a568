package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;

/** TeaVM wraps its script for several module systems. The loaders offer an {@code exports}, or nothing. */
final class Wrapper {
    private Wrapper() {}

    static void simplify(Node script) {
        Node program = Trees.moduleOf(script).getParent();
        Node wrapping = program.getParent();
        Trees.expect(wrapping.isCall() && wrapping.getLastChild() == program, "the program to be handed to a wrapper");
        Node offered = IR.eq(new Node(Token.TYPEOF, IR.name("exports")), IR.string("object"));
        // A function that is called on the spot is parsed once. As an argument it would be parsed twice.
        Node call = IR.call(program.detach(), IR.hook(offered, IR.name("exports"), IR.name("self")));
        call.putBooleanProp(Node.FREE_CALL, true);
        wrapping.replaceWith(call);
    }
}
