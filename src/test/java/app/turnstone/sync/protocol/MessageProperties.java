package app.turnstone.sync.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.ContentRef;
import app.turnstone.render.Viewpoint;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MessageProperties {
    private static final ContentRef REF = ContentRef.of(Bytes.utf8("abc"));
    private static final Payload PAYLOAD = new Payload(REF, Bytes.utf8("abc"));
    private static final List<Message> SAMPLES = List.of(
            new Message.Hello("secret", "Иван", true),
            new Message.Bye(Message.Ending.DROPPED, "why"),
            new Message.Ping(),
            new Message.People(List.of(new Person(1, "Ann", Person.Right.EDIT, Person.Step.LOADING, 5))),
            new Message.Offer(1, "key", "Map", "origin", 2, 3, List.of("a"), PAYLOAD, PAYLOAD),
            new Message.Ready(1, Map.of("a", "b")),
            new Message.Answer(new Message.Update(4, PAYLOAD), false, List.of("lost")),
            new Message.Seen(
                    1,
                    new Presence(
                            true,
                            new Viewpoint(Vec3.ONE, 1, 2),
                            Vec3.ONE,
                            9,
                            List.of(new ThingId(ThingKind.OBJECT, 3)),
                            Map.of("time", 1.5))),
            new Message.Fetch(1, List.of(new Message.Range(REF, 0, 3))),
            new Message.Data(1, Bytes.utf8("abc")));

    @Example
    void messagesComeBackAsTheyWereSent() {
        SAMPLES.forEach(message ->
                assertThat(MessageCodec.decode(MessageCodec.encode(message))).isEqualTo(message));
    }

    @Property(tries = 5000, seed = "1")
    void aDamagedMessageIsRefusedOrIsAWholeMessage(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = MessageCodec.encode(SAMPLES.get(random.nextInt(SAMPLES.size())));
        byte[] hostile = HexFormat.of().parseHex("f65a5b7a7b9a9bbabbbf9fffc2c4d8fb");
        for (int i = random.nextInt(3); i >= 0; i--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : hostile[random.nextInt(hostile.length)];
        }
        Message message;
        try {
            message = MessageCodec.decode(
                    random.nextInt(5) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length + 3)) : bytes);
        } catch (Refusal refused) {
            assertThat(refused).hasMessage("A message was damaged");
            return;
        }
        assertThat(message).usingRecursiveAssertion().hasNoNullFields();
    }

    @Example
    void anInvitationSurvivesChatProgramsAndNamesWhatIsWrongWithIt() {
        Invitation invitation = new Invitation("::1", 27420, "ab".repeat(32), Invitation.newSecret());
        String text = invitation.text();
        assertThat(List.of(
                        text,
                        "\ufeff " + text + "\r\n",
                        "Join: <" + text + ">.",
                        "`" + text.substring(0, 50) + "\n" + text.substring(50) + "`",
                        "T" + text.substring(1)))
                .extracting(Invitation::parse)
                .containsOnly(invitation);
        assertThat(invitation.toString()).isEqualTo("[::1]:27420");
        assertThatThrownBy(() -> Invitation.parse(text.substring(0, 100))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> Invitation.parse("hello")).hasMessageContaining("not an invitation");
        assertThatThrownBy(() -> Invitation.parse(text.replace("/2/", "/3/"))).hasMessageContaining("Update yours");
        assertThatThrownBy(() -> Invitation.parse(text.replace("/2/", "/1/")))
                .hasMessageContaining("host has an older");
        assertThat(MessageCodec.decode(new byte[] {1, 0})).isEqualTo(new Message.OtherVersion(1));
    }
}
