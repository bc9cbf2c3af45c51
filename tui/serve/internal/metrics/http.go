package metrics

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"time"
)

// Source is what is served.
type Source struct {
	// Write fills the page at /metrics.
	Write func(*Page)
	// Health returns why /healthz is to fail, or nil.
	Health func() error
}

// Answer answers one HTTP/1 request (RFC 9112), after which the connection is to be closed.
func (s Source) Answer(conn net.Conn) {
	const largest, patience = 16 << 10, 5 * time.Second
	_ = conn.SetDeadline(time.Now().Add(patience)) // if it is closed, reading says so
	lines := bufio.NewScanner(io.LimitReader(conn, largest))
	lines.Scan()
	method, rest, _ := strings.Cut(lines.Text(), " ")
	target, protocol, _ := strings.Cut(rest, " ")
	address, err := url.ParseRequestURI(target) // it may be a whole URL
	status, body := "400 Bad Request", "this port speaks HTTP\n"
	if err == nil && strings.HasPrefix(protocol, "HTTP/1.") {
		for lines.Scan() && lines.Text() != "" { //nolint:revive // No header matters, but closing on unread ones would reset the connection.
		}
		status, body = s.respond(method, address.Path)
	}
	head := fmt.Sprintf("HTTP/1.1 %s\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: %d\r\nAllow: GET, HEAD\r\nConnection: close\r\n\r\n",
		status, len(body))
	if method == "HEAD" {
		body = ""
	}
	fmt.Fprint(conn, head, body)
}

func (s Source) respond(method, path string) (status, body string) {
	switch {
	case path != "/metrics" && path != "/healthz":
		return "404 Not Found", "there are /metrics and /healthz\n"
	case method != "GET" && method != "HEAD":
		return "405 Method Not Allowed", "use GET\n"
	case path == "/metrics":
		var page Page
		s.Write(&page)
		return "200 OK", page.String()
	}
	if err := s.Health(); err != nil {
		return "503 Service Unavailable", err.Error() + "\n"
	}
	return "200 OK", "ok\n"
}
