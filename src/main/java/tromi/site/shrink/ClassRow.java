package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** What {@code $rt_metadata} is told of one class. With it is the statement that declares the class. */
record ClassRow(List<Node> cells, Node declaration) {
    static final int INTERFACE = 1 << 9;

    /** The class and its name; then the parent, interfaces, modifiers, outer class, initializer and methods. */
    private static final int CELLS = 8;

    static List<Node> takeCells(Deque<Node> table) {
        boolean hasPackage = table.stream().skip(1).limit(1).anyMatch(Node::isStringLit);
        int count = hasPackage ? CELLS + 1 : CELLS;
        Trees.expect(table.size() >= count, "whole rows in the table of classes");
        return new ArrayList<>(Stream.generate(table::remove).limit(count).toList());
    }

    ClassRow {
        Trees.expect(
                cells.get(cells.size() - 5).isArrayLit()
                        && cells.get(cells.size() - 4).isNumber(),
                "a list of interfaces and then modifiers for " + cells.get(0));
    }

    String name() {
        return cells.get(0).getString();
    }

    /** A name, or 0 for {@code Object}. */
    Node parent() {
        return fromEnd(6);
    }

    List<Node> parentAndOuterClasses() {
        return List.of(parent(), fromEnd(3));
    }

    Node interfaces() {
        return fromEnd(5);
    }

    boolean isInterface() {
        return ((int) modifiers().getDouble() & INTERFACE) != 0;
    }

    Node modifiers() {
        return fromEnd(4);
    }

    /** A function by which reflection can initialize the class, or 0. */
    Node initializer() {
        return fromEnd(2);
    }

    /** Names and functions by turns, or 0. */
    Node methods() {
        return fromEnd(1);
    }

    /** The literals that name the virtual methods. */
    List<Node> methodNames() {
        return Trees.find(methods(), Node::isStringLit);
    }

    /** Whether it has a parent, and no name, interfaces, modifiers, outer class or initializer. */
    boolean isPlain() {
        return parent().isName()
                && !interfaces().hasChildren()
                && Stream.of(cells.get(1), modifiers(), fromEnd(3), initializer())
                        .allMatch(cell -> cell.isNumber() && cell.getDouble() == 0);
    }

    /** The fields that the class adds to its parent's. */
    List<String> fields() {
        return Trees.find(declaration, Node::isAssign).stream()
                .map(assignment -> assignment.getFirstChild().getString())
                .toList();
    }

    void addMethod(Node name, Node function) {
        if (!methods().isArrayLit()) {
            replace(methods(), IR.arraylit());
        }
        methods().addChildToBack(name);
        methods().addChildToBack(function);
    }

    void replace(Node cell, Node with) {
        cell.replaceWith(with);
        cells.set(cells.indexOf(cell), with);
    }

    private Node fromEnd(int place) {
        return cells.get(cells.size() - place);
    }
}
