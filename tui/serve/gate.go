package serve

import (
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// A few connections past each limit may still say who they are, as one may be
// a player who comes to take over from their own stale connection.
const spare, sparePerAddress = 64, 4

// connCount counts connections, in all and by address.
type connCount struct {
	all       int
	byAddress map[netip.Prefix]int
}

// room returns the refusal for one more connection from an address, if there is one.
func (c *connCount) room(from netip.Prefix, limits Limits, extra, extraPerAddress int) error {
	switch {
	case c.all-extra >= limits.Connections:
		return errFull(limits.Connections)
	case c.byAddress[from]-extraPerAddress >= limits.PerAddress:
		return errAddressFull(limits.PerAddress)
	}
	return nil
}

func (c *connCount) add(from netip.Prefix, n int) {
	if c.byAddress == nil {
		c.byAddress = map[netip.Prefix]int{}
	}
	c.all += n
	if c.byAddress[from] += n; c.byAddress[from] == 0 {
		delete(c.byAddress, from)
	}
}

func ipOf(addr net.Addr) netip.Addr {
	parsed, _ := netip.ParseAddrPort(addr.String()) // all that are not IP count as one
	return parsed.Addr().Unmap().WithZone("")
}

// gate bounds the connections that are open, before any of them has cost a handshake.
type gate struct {
	mu   sync.Mutex
	open connCount
}

func (g *gate) enter(from netip.Prefix, limits Limits) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	err := g.open.room(from, limits, spare, sparePerAddress)
	if err == nil {
		g.open.add(from, 1)
	}
	return err
}

func (g *gate) leave(from netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.open.add(from, -1)
}

// refuseEarly refuses a connection without a handshake, in words that its client
// shows: a disconnect message (RFC 4253, 11.1) may come before any keys.
func refuseEarly(conn net.Conn, no ending) {
	const notAllowed, tooManyConnections, block, linger = 1, 12, 8, 250 * time.Millisecond
	var reason uint32 = tooManyConnections
	if no.reason == bannedReason {
		reason = notAllowed
	}
	payload := ssh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: reason, Message: no.words})
	padding := 2*block - (4+1+len(payload))%block
	packet := binary.BigEndian.AppendUint32([]byte(version+"\r\n"), uint32(1+len(payload)+padding))
	packet = append(append(append(packet, byte(padding)), payload...), make([]byte, padding)...)

	_ = conn.SetDeadline(time.Now().Add(linger)) // if any of this fails, the client has gone
	_, _ = conn.Write(packet)
	_, _ = io.CopyN(io.Discard, conn, 16<<10) // closing on what it sends would reset the connection, words and all
}
