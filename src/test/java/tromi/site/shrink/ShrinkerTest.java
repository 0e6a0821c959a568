package tromi.site.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.javascript.rhino.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShrinkerTest {
    @ParameterizedTest
    @ValueSource(strings = {"a*(b*c)", "a*.1*3", "a/b+.1+.2", "a+(b+c)", "a/(b*c)*(a/b)", "a+\"n\"+(a+(b+c))"})
    void sumsAndProductsKeepTheirOrder(String arithmetic) {
        String script = "function f(a,b,c){return " + arithmetic + "}";
        assertThat(Shrinker.minify(script, tree -> {})).contains(script);
    }

    @Test
    void aLongStringThatComesInPartsIsJoined() {
        assertThat(Shrinker.minify("function f(){return 'a'+'b'+'c'}", tree -> {}))
                .contains("return\"abc\"");
    }

    @Test
    void anIndexIsStillCheckedAgainstItsArraysLength() {
        String script = """
                var $rt_checkBounds = (i, array) => { if (i < 0 || i >= array.length) throw 1; return i; },
                    $rt_checkUpperBound = (i, array) => { if (i >= array.length) throw 1; return i; };
                function f(a, b) { return b[$rt_checkBounds(a, b)]; }
                """;
        assertThat(Shrinker.minify(script, IndexChecks::passLengths))
                .contains("b[$rt_checkBounds(a,b.length)]", "a>=b)");
    }

    @Test
    void onlyTheNetworkLosesItsIndexChecks() {
        String script = """
                var tbj_Network_hear = (i, rows) => rows[$rt_checkBounds(i, rows)].data[$rt_checkLowerBound(i)],
                    te_Field_row = function(i, rows) { return rows[$rt_checkBounds(i, rows)]; };
                """;
        assertThat(Shrinker.minify(script, IndexChecks::dropFromNetwork))
                .contains("b[a].data[a]", "b[$rt_checkBounds(a,b)]");
    }

    @Test
    void variablesBecomeParametersAndKeepTheirFirstValues() {
        String script = """
                (function() {
                  function f(a) { var b = a.x(), c; for (var d = 0; d < b; d++) c = a.y(c, b); for (var e in c) a.z(e); }
                  self.one = f;
                  self.two = f;
                  self.three = f;
                  self.four = f;
                  self.five = f;
                })();
                """;
        assertThat(Shrinker.minify(script, tree -> {}))
                .containsPattern("function \\w\\(\\w,\\w,\\w,\\w\\)\\{for\\(\\w=\\w.x\\(\\),\\w=0;")
                .contains("for(var ");
    }

    @Test
    void anArrayThatIsFilledAtOnceBecomesALiteral() {
        String script = "function f(a, d) { a = $rt_createArray(T, 2); d = a.data; d[0] = X; d[1] = Y; return a; }";
        assertThat(Shrinker.minify(script, Idioms::writeArraysAsLiterals))
                .contains("$rt_wrapArray(T,[X,Y])")
                .doesNotContain("[0]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d[0] = X;", "d[1] = X; d[0] = Y;", "d[0] = X; d[1] = g();", "d[0] = X; d[1] = a;"})
    void anyOtherArrayIsLeftAsItIs(String filling) {
        String script = "function f(a, d) { a = $rt_createArray(T, 2); d = a.data; " + filling + " return a; }";
        assertThat(Shrinker.minify(script, Idioms::writeArraysAsLiterals))
                .isEqualTo(Shrinker.minify(script, tree -> {}));
    }

    @Test
    void onlyAnExceptionWithNoMessageIsThrownByTheSharedFunction() {
        String script = """
                function f(e) { e = new Bare; jl_Throwable__init_(e); $rt_throw(e); }
                function g(e) { e = new Worded; jl_Throwable__init_(e, why); $rt_throw(e); }
                """;
        assertThat(Shrinker.minify(script, Idioms::shareBareThrows)).contains("$throwNew(Bare)", "new Worded");
    }

    @Test
    void aCallFromTheBrowserPassesItsReceiverFirst() {
        String script = "var $rt_callWithReceiver = f => function() { return slow(f, this, arguments); };";
        assertThat(Shrinker.minify(script, Interop::shorten))
                .contains("a(this,...b)")
                .doesNotContain("slow");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [function(){}, 0, jl_Object, [], 0, 0, 0, ["m", f]] | $plainClass(["m", f])
            [function(){g()}, 0, jl_Object, [], 0, 0, 0, 0]     | $plainClass(0, function(){g()})
            [function(){}, 0, Parent, [], 0, 0, 0, 0]           | $plainClass(0, function(){}, Parent)
            [f, 0, jl_Object, [Face], 0, 0, 0, 0]               | $rt_metadata([f, 0, jl_Object, [Face], 0, 0, 0, 0])
            [f, 0, jl_Object, [], 512, 0, 0, 0]                 | $rt_metadata([f, 0, jl_Object, [], 512, 0, 0, 0])
            [f, "Name", 2, jl_Object, [], 0, 0, 0, 0]           | $rt_metadata([f, "Name", 2, jl_Object, [], 0, 0, 0, 0])
            """)
    void onlyAClassWithNothingElseToSayIsDescribedInShort(String row, String expected) {
        Node call = PlainClasses.describe(Trees.parse(row).removeFirstChild());
        assertThat(call.isEquivalentTo(Trees.parse(expected).getFirstChild()))
                .as(call.toStringTree())
                .isTrue();
    }

    @Test
    void aScriptOfAnotherShapeStopsTheBuild() {
        assertThatThrownBy(() -> Shrinker.minify("let a = 1;", Trees::moduleOf))
                .hasStackTraceContaining("Cannot shrink the script");
    }
}
