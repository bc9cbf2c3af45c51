package load

import (
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// client is a player's connection, in true colour at 80×24. It notes only when output comes.
type client struct {
	socket net.Conn
	keys   io.Writer
	drawn  chan struct{}

	mu               sync.Mutex
	received, writes int
	heard            time.Time
	// waiting holds the keys that have had no output yet.
	waiting []press
	timed   []press
}

type press struct {
	at time.Time
	// still says that no animation was running, whose next frame could be taken for the answer.
	still bool
	took  time.Duration
}

const (
	// firstFrame is less than any frame, and more than what comes before the first.
	firstFrame = 1000
	stillAfter = 250 * time.Millisecond
)

// connect returns once the first frame has come.
func connect(address string, p player) (*client, error) {
	socket, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	conn, channels, requests, err := ssh.NewClientConn(socket, address, &ssh.ClientConfig{
		Auth: []ssh.AuthMethod{ssh.PublicKeys(p.key)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	session, err := ssh.NewClient(conn, channels, requests).NewSession()
	if err != nil {
		return nil, err
	}
	c := &client{socket: socket, drawn: make(chan struct{})}
	session.Stdout = c
	c.keys, err = session.StdinPipe()
	if err = errors.Join(err, session.Setenv("COLORTERM", "truecolor"), session.RequestPty("xterm-256color", 24, 80, nil), session.Shell()); err != nil {
		return nil, err
	}
	select {
	case <-c.drawn:
		return c, nil
	case <-time.After(time.Minute):
		return nil, errors.New("no frame came")
	}
}

func (c *client) Write(output []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heard = time.Now()
	for _, p := range c.waiting {
		p.took = c.heard.Sub(p.at)
		c.timed = append(c.timed, p)
	}
	c.waiting = c.waiting[:0]
	if c.received < firstFrame && c.received+len(output) >= firstFrame {
		close(c.drawn)
	}
	c.received, c.writes = c.received+len(output), c.writes+1
	return len(output), nil
}

func (c *client) press(key string) error {
	c.mu.Lock()
	c.waiting = append(c.waiting, press{at: time.Now(), still: time.Since(c.heard) > stillAfter})
	c.mu.Unlock()
	_, err := io.WriteString(c.keys, key)
	return err
}

// presses returns every key. One that is still waiting has taken until now.
func (c *client) presses() []press {
	_, _ = c.Write(nil) // it never fails
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.timed
}

// frames counts the pieces of output so far, of which all but the largest frames are one.
func frames(clients []*client) (n int) {
	for _, c := range clients {
		c.mu.Lock()
		n += c.writes
		c.mu.Unlock()
	}
	return n
}

// drop ends the connection without a word.
func (c *client) drop() { _ = c.socket.Close() } // the server may have gone first
