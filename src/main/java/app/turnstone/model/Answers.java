package app.turnstone.model;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the views of one {@link ModelSource} have asked of the bundles, and what has come of it. Safe on any thread. A caller
 * who gives a {@code Progress} waits for the reading; any other is told that there is nothing yet.
 */
final class Answers {
    private static final String UNREAD = "its model has not been read yet";

    /** A request with what has come of it, since thousands of things ask the same, and a request is slow to hash. */
    static final class Question<T> {
        private final RequestResult<Request<T>> request;
        private volatile @Nullable RequestResult<T> outcome;

        /** The count of arrivals when it was last found not to have been read. */
        private volatile int unreadAt = -1;

        Question(RequestResult<Request<T>> request) {
            this.request = request;
            outcome = request.value().isEmpty() ? RequestResult.none(request.reason()) : null;
        }

        RequestResult<Request<T>> request() {
            return request;
        }
    }

    private final @Nullable ModelLibrary library;
    private final Runnable onWanted;
    private final Map<Object, Question<?>> questions = new ConcurrentHashMap<>();
    private final Map<Request<?>, RequestResult<?>> outcomes = new ConcurrentHashMap<>();
    private final Set<Request<?>> wanted = ConcurrentHashMap.newKeySet();
    private final Queue<Runnable> putOff = new ConcurrentLinkedQueue<>();
    private final AtomicInteger arrivals = new AtomicInteger();

    Answers(@Nullable ModelLibrary library, Runnable onWanted) {
        this.library = library;
        this.onWanted = onWanted;
    }

    /** None so far, from the same library. */
    Answers afresh() {
        return new Answers(library, onWanted);
    }

    boolean readsBundles() {
        return library != null;
    }

    /** Whether nothing has been read, here or elsewhere in the library. */
    boolean areNone() {
        return arrivals() == 0 && library != null && library.isEmpty();
    }

    boolean isLoading() {
        return !wanted.isEmpty() || !putOff.isEmpty();
    }

    int arrivals() {
        return arrivals.get();
    }

    void forEach(BiConsumer<Request<?>, RequestResult<?>> action) {
        outcomes.forEach(action);
    }

    /** Leaves the asking itself to {@link #loadWanted}. */
    void putOff(Runnable ask) {
        boolean first = putOff.isEmpty();
        putOff.add(ask);
        if (first) {
            onWanted.run();
        }
    }

    void loadWanted(Progress progress) {
        // Each stays queued until it is among the wanted, so that the source counts as loading throughout.
        for (Runnable ask = putOff.peek(); ask != null; ask = putOff.peek()) {
            ask.run();
            putOff.remove(ask);
        }
        // Small files first, so that a long pass over a large one holds up nothing else.
        List<Request<?>> all = wanted.stream()
                .sorted(Comparator.comparingLong(
                        request -> request.file().content().size()))
                .toList();
        for (int i = 0; i < all.size(); i++) {
            progress.report("Reading models", i, all.size());
            answer(all.get(i), progress);
            wanted.remove(all.get(i));
        }
        arrivals.incrementAndGet();
    }

    /** False once it is known to have none. */
    boolean mayHaveValue(Question<?> question) {
        RequestResult<?> outcome = question.outcome;
        if (outcome == null && question.unreadAt != arrivals()) {
            outcome = outcomes.get(question.request.value().orElseThrow());
        }
        return outcome == null || outcome.value().isPresent();
    }

    @SuppressWarnings("unchecked")
    <T> Question<T> question(Object key, Supplier<Request<T>> make) {
        return (Question<T>) questions.computeIfAbsent(key, fresh -> {
            try {
                return new Question<>(new RequestResult<>(Optional.of(make.get()), "", false));
            } catch (Refusal e) {
                return new Question<T>(RequestResult.none(Refusal.describe(e)));
            }
        });
    }

    <T> RequestResult<T> answer(Question<T> question, @Nullable Progress waiting) {
        RequestResult<T> outcome = question.outcome;
        if (outcome != null) {
            return outcome;
        }
        int now = arrivals();
        if (waiting == null && library != null && question.unreadAt == now) {
            return RequestResult.none(UNREAD);
        }
        Request<T> request = question.request.value().orElseThrow();
        outcome = answer(request, waiting);
        if (outcomes.get(request) == outcome) {
            question.outcome = outcome;
        } else {
            question.unreadAt = now;
        }
        return outcome;
    }

    @SuppressWarnings("unchecked")
    <T> RequestResult<T> answer(Request<T> request, @Nullable Progress waiting) {
        RequestResult<T> outcome = (RequestResult<T>) outcomes.get(request);
        if (outcome != null) {
            return outcome;
        }
        if (library == null) {
            return RequestResult.none("the game's models are switched off");
        }
        outcome = waiting != null
                ? library.load(request, waiting)
                : library.known(request).orElse(null);
        if (outcome != null) {
            outcomes.put(request, outcome);
            return outcome;
        }
        if (wanted.add(request)) {
            onWanted.run();
        }
        return RequestResult.none(UNREAD);
    }
}
