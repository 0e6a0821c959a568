package tromi.play.online;

/** Opens WebSockets. */
public interface Dialer {
    /** One that is open, or opening. */
    interface Socket {
        void send(String text);

        void close();
    }

    /** It hears nothing before {@link #open} has returned. */
    interface Listener {
        void onOpen();

        void onText(String text);

        /** Also if it never opened. */
        void onClose();
    }

    Socket open(String room, Listener listener);
}
