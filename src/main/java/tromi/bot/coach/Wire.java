package tromi.bot.coach;

import tromi.rules.json.Members;

/** The coach's answers cross from the worker to the page as JSON. They are never stored, so they have no version. */
final class Wire {
    private Wire() {}

    static Members parse(String text) {
        return new Members(Members.parse(text));
    }

    static int number(Members members, String key) {
        return (int) members.wholeNumber(key, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
