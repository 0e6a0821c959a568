package tromi.play.community;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.player.FakePlatform;

class TypedCodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7K2M-Q9XD                                            | 7k2mq9xd
            ' 7k2m q9xd. '                                       | 7k2mq9xd
            ７Ｋ２Ｍ－Ｑ９ＸＤ                                   | 7k2mq9xd
            7K2M–Q9XD                                            | 7k2mq9xd
            https://tromi.example/#/link/7K2M-Q9XD               | 7k2mq9xd
            aaaa bbbb cccc dddd eeee                             | aaaabbbbccccddddeeee
            AAAA-BBBB-CCCC-DDDD-EEEE Open https://a.example/#/link/ and enter it. | aaaabbbbccccddddeeee
            7K2M-Q9X                                             | ''
            ''                                                   | ''
            """)
    void aCodeIsFoundAsPeopleTypeOrPasteIt(String typed, String code) {
        assertThat(TypedCode.in(typed, new FakePlatform())).isEqualTo(code);
    }
}
