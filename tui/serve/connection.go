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

	"lodefall/tui/internal/present"
)

// connection is one client, from its first byte until all that it started has ended.
type connection struct {
	*Server
	socket net.Conn
	from   netip.Prefix
	log    *slog.Logger
	// id is that of the key that signed. A guest has none.
	id string
	// end ends the connection. The first ending given is the one that is told.
	end   context.CancelCauseFunc
	tasks sync.WaitGroup
}

func (s *Server) connect(ctx context.Context, socket net.Conn) {
	c := &connection{Server: s, socket: socket, from: addressOf(socket.RemoteAddr())}
	c.log = s.config.Log.With("from", socket.RemoteAddr().String())
	if no, refused := errors.AsType[ending](s.gate.enter(c.from, s.config.Limits)); refused {
		c.log.Info("refused", "reason", no.reason)
		refuseEarly(socket, no.words)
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
		c.log.Info("handshake failed", "error", fmt.Sprintf("%.200v", err))
		return
	}
	late.Stop()
	if keepOpen() {
		c.sayGoodbye(t, c.play(ctx, t))
	}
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
	c.spawn(func() { ssh.DiscardRequests(requests) })
	c.spawn(func() { c.takeChannels(channels, started) })
	select {
	case t := <-started:
		return t, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// sayGoodbye says why the connection ends, and waits a moment for the client to close it.
func (c *connection) sayGoodbye(t *terminal, last ending) {
	defer time.AfterFunc(c.grace, c.hangUp).Stop()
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

// ending is why a connection ends: a word for the log, a line for the player, and ssh's exit status.
type ending struct {
	reason, words string
	status        uint32
}

func (e ending) Error() string { return e.reason }

var (
	errQuit       = ending{"quit", "Until the next dive.", 0}
	errDropped    = ending{"dropped", "The connection has ended.", 0}
	errShutdown   = ending{"shutdown", "The server is shutting down.", 0}
	errTakenOver  = ending{"taken_over", "You have connected again from elsewhere, and the game goes on there.", 0}
	errSlow       = ending{"handshake_time", "Connecting took too long.", 1}
	errPanic      = ending{"panic", "An internal error stopped the game; the server's log has the details.", 1}
	errFlood      = ending{"flood", "More input came than this server takes.", 1}
	errNoTerminal = ending{"no_terminal", "Lodefall needs a terminal: connect from one with ssh -t, and give no command.", 1}
	errCommand    = ending{"command", "This server runs no commands, only the game: connect from a terminal with ssh -t, and give none.", 1}
)

func errIdle(limit time.Duration) ending {
	return ending{"idle", fmt.Sprintf("No key was pressed for %v, which is this server's limit.", formatDuration(limit)), 0}
}

func errFull(limit int) ending {
	return ending{"full", fmt.Sprintf("This server is full: its limit on connections is %d. Try again later.", limit), 1}
}

func errAddressFull(limit int) ending {
	return ending{"address_full", fmt.Sprintf("Too many connections come from your address: the limit is %d. Close one and try again.", limit), 1}
}

// formatDuration writes 30 minutes for 30m0s.
func formatDuration(d time.Duration) string {
	if d%time.Minute == 0 {
		return present.Count(int(d/time.Minute), "minute")
	}
	return d.String()
}
