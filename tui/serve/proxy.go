package serve

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"syscall"
	"time"

	"github.com/pires/go-proxyproto"
)

// errProbe is a connection that a proxy opens and closes, to see that the server is there.
var errProbe = errors.New("the proxy has no client")

// unproxied returns a connection as its client made it. One from a named proxy must begin with
// the PROXY protocol's header, and from anywhere else no such header counts.
func (s *Server) unproxied(ctx context.Context, socket net.Conn) (net.Conn, error) {
	const patience, longestText = 5 * time.Second, 256
	if ip := ipOf(socket.RemoteAddr()); !slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(ip) }) {
		return socket, nil
	}
	defer context.AfterFunc(ctx, func() { _ = socket.Close() })() // reading tells of it
	_ = socket.SetReadDeadline(time.Now().Add(patience))
	in := bufio.NewReaderSize(socket, longestText)
	if _, err := in.Peek(1); errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET) {
		return nil, errProbe
	}
	header, err := proxyproto.Read(in)
	if err != nil {
		return nil, err
	}
	client, _, ok := header.TCPAddrs()
	if !ok || header.Command.IsLocal() {
		return proxiedConn{socket, in, socket.RemoteAddr(), true}, socket.SetReadDeadline(time.Time{})
	}
	return proxiedConn{socket, in, client, false}, socket.SetReadDeadline(time.Time{})
}

type proxiedConn struct {
	net.Conn
	in     *bufio.Reader
	client net.Addr
	// own is set if the header names no client. The protocol has the proxy itself taken for one.
	own bool
}

func (c proxiedConn) Read(p []byte) (int, error) { return c.in.Read(p) }

func (c proxiedConn) RemoteAddr() net.Addr { return c.client }
