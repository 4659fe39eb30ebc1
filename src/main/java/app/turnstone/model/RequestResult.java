package app.turnstone.model;

import java.util.Optional;

/**
 * What came of a request.
 *
 * @param reason why there is no value
 * @param damaged whether that is a fault of the bundle, as against its merely not having the thing
 */
record RequestResult<T>(Optional<T> value, String reason, boolean damaged) {
    static <T> RequestResult<T> none(String reason) {
        return new RequestResult<>(Optional.empty(), reason, false);
    }
}
