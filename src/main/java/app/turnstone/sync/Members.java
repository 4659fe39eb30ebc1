package app.turnstone.sync;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.Note;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Who may join: the secrets of the two invitations, and the ticket of everyone who has used one. */
final class Members {
    /** Beyond these, the earliest who have left need an invitation again. */
    private static final int MOST_REMEMBERED = 1000;

    /** A guest, over all its connections. */
    static final class Member {
        final int id;
        final String ticket = Invitation.newSecret();

        /** A watcher may change only these. */
        final Set<String> ownNotes = new HashSet<>();

        Right right;

        /** The sequence number of its last proposal that was dealt with. */
        long answered;

        private Member(int id, Right right) {
            this.id = id;
            this.right = right;
        }

        /** Refuses what a watcher may not do. */
        void requireAllowed(Level before, Level after) {
            if (right == Right.WATCH) {
                Set<String> touched =
                        Note.onlyChanges(before, after).orElseThrow(() -> new Refusal(SharedMap.WATCHING));
                if (touched.stream().anyMatch(note -> Note.ids(before).contains(note) && !ownNotes.contains(note))) {
                    throw new Refusal("A watcher cannot change other people's notes");
                }
                ownNotes.addAll(touched);
            }
        }
    }

    private final Map<Right, String> secrets = new ConcurrentHashMap<>();
    private final List<Member> members = new ArrayList<>();
    private int lastId = Person.HOST_ID;

    Members() {
        replaceSecrets();
    }

    /** For any thread. */
    void replaceSecrets() {
        secrets.putAll(Map.of(Right.WATCH, Invitation.newSecret(), Right.EDIT, Invitation.newSecret()));
    }

    /** For any thread. */
    String secret(Right right) {
        return Objects.requireNonNull(secrets.get(right));
    }

    /** The holder of a ticket, or a new member for an invitation's secret. */
    Optional<Member> admit(String secret, Predicate<Member> isPresent) {
        return members.stream()
                .filter(member -> matches(member.ticket, secret))
                .findFirst()
                .or(() -> Stream.of(Right.WATCH, Right.EDIT)
                        .filter(right -> matches(secret(right), secret))
                        .findFirst()
                        .map(right -> {
                            if (members.size() >= MOST_REMEMBERED) {
                                members.stream()
                                        .filter(isPresent.negate())
                                        .findFirst()
                                        .ifPresent(members::remove);
                            }
                            members.add(new Member(++lastId, right));
                            return members.get(members.size() - 1);
                        }));
    }

    void remove(Member member) {
        members.remove(member);
    }

    private static boolean matches(String known, String given) {
        return MessageDigest.isEqual(
                Bytes.utf8(known).array(), Bytes.utf8(given).array());
    }
}
