package app.turnstone.sync.net;

import app.turnstone.base.Refusal;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.util.FingerprintTrustManagerFactory;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import okhttp3.tls.HeldCertificate;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** One session's sockets: it listens as a host, or connects as a guest. What arrives is handed to the session's thread. */
public final class Network implements AutoCloseable {
    /** Above the limit on guests, so that one too many is told why. */
    private static final int MOST_CONNECTIONS = 100;

    private static final String TLS = "TLSv1.3";
    private static final int CONNECT_MILLIS = 10_000;

    /** A host that listens, and SHA-256 of its certificate. */
    public record Listening(int port, String fingerprint) {}

    private final Executor session;
    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1,
            BasicThreadFactory.builder().namingPattern("network").daemon(true).build(),
            NioIoHandler.newFactory());
    private final ChannelGroup channels = new DefaultChannelGroup(loop.next());

    public Network(Executor session) {
        this.session = session;
    }

    /** Each call makes a new certificate, whose key never leaves memory. Port 0 picks a free one. */
    public Listening listen(String address, int port, Function<Link, Link.Receiver> opened) throws IOException {
        HeldCertificate own =
                new HeldCertificate.Builder().commonName("Turnstone").build();
        SslContext tls = SslContextBuilder.forServer(own.keyPair().getPrivate(), own.certificate())
                .protocols(TLS)
                .build();
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(initializer(channel ->
                        new Connection(channel, tls.newHandler(channel.alloc()), session, opened, new Ignored())))
                .bind(new InetSocketAddress(address, port))
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new Refusal(
                    "Cannot listen on " + address + ", port " + port + " (" + Refusal.describe(bound.cause())
                            + "). Choose one of this computer's addresses and a free port",
                    bound.cause());
        }
        channels.add(bound.channel());
        return new Listening(((InetSocketAddress) bound.channel().localAddress()).getPort(), fingerprint(own));
    }

    /** Talks only to a host with the invitation's certificate. {@code opened} runs before the receiver gets any message. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void connect(Invitation invitation, Consumer<Link> opened, Link.Receiver receiver) {
        SslContext tls = Uncheck.get(() -> SslContextBuilder.forClient()
                .protocols(TLS)
                .trustManager(FingerprintTrustManagerFactory.builder("SHA-256")
                        .fingerprints(invitation.fingerprint())
                        .build())
                .endpointIdentificationAlgorithm(null)
                .build());
        new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_MILLIS)
                .handler(initializer(channel -> new Connection(
                        channel,
                        tls.newHandler(channel.alloc()),
                        session,
                        link -> {
                            opened.accept(link);
                            return receiver;
                        },
                        receiver)))
                .connect(invitation.address(), invitation.port())
                .addListener(connected -> {
                    if (!connected.isSuccess()) {
                        session.execute(() -> receiver.closed(
                                "Nobody answers at " + invitation
                                        + ". Check that the host is sharing, and that your network reaches it",
                                false));
                    }
                });
    }

    /** This computer's IPv4 addresses, loopback last. Finding them sends nothing. */
    public static List<String> addresses() throws IOException {
        return NetworkInterface.networkInterfaces()
                .filter(it -> Uncheck.get(it::isUp))
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                .sorted(Comparator.comparing(InetAddress::isLoopbackAddress))
                .map(InetAddress::getHostAddress)
                .distinct()
                .toList();
    }

    /** Lets the last messages go out. */
    @Override
    public void close() {
        channels.close().awaitUninterruptibly(4, TimeUnit.SECONDS);
        loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    private ChannelInitializer<Channel> initializer(Consumer<Channel> setUp) {
        return new ChannelInitializer<>() {
            @Override
            @SuppressWarnings("FutureReturnValueIgnored")
            protected void initChannel(Channel channel) {
                if (channels.size() > MOST_CONNECTIONS) {
                    channel.close();
                } else {
                    channels.add(channel);
                    setUp.accept(channel);
                }
            }
        };
    }

    private static String fingerprint(HeldCertificate own) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(own.certificate().getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("A certificate that was just made can be encoded", e);
        }
    }

    private static final class Ignored implements Link.Receiver {
        @Override
        public void received(Message message) {}

        @Override
        public void closed(String reason, boolean lasting) {}
    }
}
