package app.turnstone.sync.net;

import app.turnstone.base.Refusal;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.SyncLimits;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import java.security.cert.CertificateException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Frames messages on a TLS channel. Nothing is passed on, either way, before the handshake has succeeded. */
final class Connection extends SimpleChannelInboundHandler<ByteBuf> implements Link {
    /** Reading stops while so many messages wait for the session. */
    private static final int MOST_WAITING = 16;

    private final Channel channel;
    private final Executor session;
    private final Function<Link, Receiver> opened;
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicLong unsent = new AtomicLong();
    private volatile @Nullable Throwable failure;

    /** Belongs to the session's thread. */
    private Receiver receiver;

    /** {@code unopened} hears of a connection that ends before its handshake does. */
    Connection(Channel channel, SslHandler tls, Executor session, Function<Link, Receiver> opened, Receiver unopened) {
        this.channel = channel;
        this.session = session;
        this.opened = opened;
        this.receiver = unopened;
        channel.pipeline()
                .addLast(
                        tls,
                        new LengthFieldBasedFrameDecoder(SyncLimits.MESSAGE_BYTES, 0, 4, 0, 4),
                        new LengthFieldPrepender(4),
                        this);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof SslHandshakeCompletionEvent handshake) {
            if (handshake.isSuccess()) {
                session.execute(() -> receiver = opened.apply(this));
            } else {
                fail(handshake.cause());
            }
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
        if (failure != null) {
            return;
        }
        Message message = MessageCodec.decode(ByteBufUtil.getBytes(frame));
        if (waiting.incrementAndGet() >= MOST_WAITING) {
            channel.config().setAutoRead(false);
        }
        session.execute(() -> {
            if (waiting.decrementAndGet() == 0) {
                channel.eventLoop().execute(() -> channel.config().setAutoRead(true));
            }
            receiver.received(message);
        });
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        Throwable cause = failure;
        boolean foreign = cause != null && ExceptionUtils.indexOfType(cause, CertificateException.class) >= 0;
        String reason = foreign
                ? "The machine at this address is not the one that gave the invitation. If the host has started sharing again, ask for a new one"
                : cause instanceof TooLongFrameException
                        ? "A message was larger than the limit of " + (SyncLimits.MESSAGE_BYTES >> 20) + " MiB"
                        : cause instanceof Refusal ? Refusal.describe(cause) : "The connection was lost";
        session.execute(() -> receiver.closed(reason, foreign));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        fail(cause);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void send(Message message) {
        byte[] bytes = MessageCodec.encode(message);
        if (unsent.addAndGet(bytes.length) > SyncLimits.HELD_BYTES) {
            fail(new Refusal("The other side fell more than " + (SyncLimits.HELD_BYTES >> 20) + " MiB behind"));
        } else if (channel.isActive()) {
            channel.writeAndFlush(Unpooled.wrappedBuffer(bytes))
                    .addListener(written -> unsent.addAndGet(-bytes.length));
        }
    }

    /** The TLS handler waits a few seconds for what was written to go out. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void close() {
        if (channel.isOpen()) {
            channel.close();
        }
    }

    private void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
        close();
    }
}
