package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"lodefall/tui/serve/admin"
)

// connection is one client, from its first byte until all that it started has ended.
type connection struct {
	*Server
	socket net.Conn
	// ip is the client's, and from all that count as one with it.
	ip    netip.Addr
	from  netip.Prefix
	since time.Time
	log   *slog.Logger
	// id is that of the key that signed. A guest has none.
	id string
	// player is set once the roster has admitted the connection.
	player   *player
	bulletin bulletin
	// end ends the connection. The first ending given is the one that is told.
	end   context.CancelCauseFunc
	tasks sync.WaitGroup
}

func (s *Server) connect(ctx context.Context, accepted net.Conn) {
	socket, err := s.unproxied(ctx, accepted)
	if err != nil {
		if !errors.Is(err, errProbe) {
			s.config.Log.Warn("no proxy header", "from", accepted.RemoteAddr().String(), "error", fmt.Sprintf("%.200v", err))
		}
		_ = accepted.Close() // nothing was written
		return
	}
	c := &connection{Server: s, socket: socket, ip: ipOf(socket.RemoteAddr()), since: time.Now()}
	c.from, c.bulletin.changed = admin.Network(c.ip), make(chan struct{}, 1)
	c.log = s.config.Log.With("from", socket.RemoteAddr().String())
	if err = s.bans.check("", c.ip); err == nil {
		err = s.gate.enter(c.from, s.config.Limits)
	}
	if no, refused := errors.AsType[ending](err); refused {
		refuseEarly(socket, c.refuse(no))
		c.hangUp()
		return
	}
	defer s.gate.leave(c.from)
	ctx, c.end = context.WithCancelCause(ctx)
	defer c.tasks.Wait()
	defer c.hangUp()
	defer c.end(errDropped)
	defer c.catch()

	late := time.AfterFunc(s.config.Limits.Handshake, func() { c.end(errSlow) })
	defer late.Stop()
	// Until there is a terminal to say anything on, an ending only hangs up.
	keepOpen := context.AfterFunc(ctx, c.hangUp)
	t, err := c.handshake(ctx)
	if err != nil {
		if cause := context.Cause(ctx); cause != nil {
			err = cause
		}
		if proxied, _ := socket.(proxiedConn); !proxied.own { // a health check goes no further
			c.log.Info("handshake failed", "error", fmt.Sprintf("%.200v", err))
		}
		return
	}
	late.Stop()
	if keepOpen() {
		c.sayGoodbye(ctx, t, c.answer(ctx, t))
	}
}

// answer gives a client what it has asked for, and returns what to tell it afterwards.
func (c *connection) answer(ctx context.Context, t *terminal) ending {
	switch no, banned := errors.AsType[ending](c.bans.check(c.id, c.ip)); {
	case banned:
		return c.refuse(no)
	case t.download:
		return c.download(ctx, t)
	case t.command:
		return c.refuse(errCommand)
	case !t.pty:
		return c.refuse(errNoTerminal)
	}
	return c.play(ctx, t)
}

func (c *connection) refuse(no ending) ending {
	c.log.Info("refused", "reason", no.reason)
	c.counts.refused.Add(no.reason)
	return no
}

// handshake returns the client's one session, once it has asked to start.
func (c *connection) handshake(ctx context.Context) (*terminal, error) {
	conn, channels, requests, err := ssh.NewServerConn(c.socket, c.sshConfig(c.log))
	if err != nil {
		return nil, err
	}
	if c.id = conn.Permissions.Extensions[idField]; c.id != "" {
		c.log = c.log.With("player", c.id, "key", conn.Permissions.Extensions[fingerprintField])
	}
	started := make(chan *terminal, 1)
	c.spawn(func() { c.takeRequests(channels, requests, started) })
	select {
	case t := <-started:
		return t, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// sayGoodbye says why the connection ends, and waits a moment for the client to close it.
func (c *connection) sayGoodbye(ctx context.Context, t *terminal, last ending) {
	cutOff := time.AfterFunc(c.grace, c.hangUp)
	defer cutOff.Stop()
	if last == errDownloaded {
		// A window's worth may still be on its way. The client has it all once it closes the channel (RFC 4254, 5.3), which ends ctx.
		cutOff.Reset(downloadPatience)
		defer context.AfterFunc(ctx, func() { cutOff.Reset(c.grace) })()
	}
	var out io.Writer = t
	newline := "\r\n"
	if !t.pty {
		out, newline = t.Stderr(), "\n"
	}
	fmt.Fprint(out, last.words, newline)
	_, _ = t.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{last.status})) // the client may have gone
	_ = t.CloseWrite()
	_ = t.Close()
	<-t.gone
}

// hangUp ends every read and write, however stuck.
func (c *connection) hangUp() { _ = c.socket.Close() } // it may be closed already

// spawn runs a task that ends when the socket is closed.
func (c *connection) spawn(task func()) {
	c.tasks.Go(func() {
		defer c.catch()
		task()
	})
}

// catch, when deferred, keeps a panic to this connection.
func (c *connection) catch() {
	if value := recover(); value != nil {
		c.log.Error("panic", "error", fmt.Sprint(value), "stack", string(debug.Stack()))
		c.end(errPanic)
	}
}
