package serve

import (
	"io"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"lodefall/tui/term"
)

// variables are those of a client's environment that say what its terminal can show.
var variables = []string{"LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "COLORFGBG", "NO_COLOR"}

// terminal is a client's session, with what it asked for before it started.
type terminal struct {
	ssh.Channel
	pty, command bool
	// download says that the command is the one that there is.
	download bool
	env      map[string]string
	size     term.Size
	// oversize says that the first size was cut to the limit.
	oversize bool
	// resizes holds the latest size, until it is taken.
	resizes chan term.Size
	// gone is closed when the whole connection has ended.
	gone <-chan struct{}
}

// takeChannels accepts one session and refuses all else, until the connection ends.
func (c *connection) takeChannels(channels <-chan ssh.NewChannel, started chan<- *terminal) {
	gone := make(chan struct{})
	defer close(gone)
	defer c.end(errDropped)
	taken := false
	for offer := range channels {
		if offer.ChannelType() != "session" || taken {
			_ = offer.Reject(ssh.Prohibited, "this server has only the game, once for each connection") // or else it has gone
			continue
		}
		if channel, requests, err := offer.Accept(); err == nil {
			taken = true
			t := &terminal{Channel: channel, env: map[string]string{}, resizes: make(chan term.Size, 1), gone: gone}
			c.spawn(func() { c.takeRequests(t, requests, started) })
		}
	}
}

// takeRequests sets the terminal up until it is started, and from then on takes only resizes.
func (c *connection) takeRequests(t *terminal, requests <-chan *ssh.Request, started chan<- *terminal) {
	defer c.end(errDropped)
	running := false
	for r := range requests {
		var ok, starts bool
		switch {
		case r.Type == "window-change":
			ok = t.resize(r.Payload, c.config.Limits)
		case running:
		case r.Type == "pty-req":
			ok = t.setPty(r.Payload, c.config.Limits)
		case r.Type == "env":
			ok = t.setVariable(r.Payload)
		case r.Type == "shell", r.Type == "exec": // any command is taken, to be told in words if there is no such one
			var exec struct{ Command string }
			ok, starts, t.command = true, true, r.Type == "exec"
			t.download = t.command && ssh.Unmarshal(r.Payload, &exec) == nil && strings.TrimSpace(exec.Command) == downloadCommand
		}
		_ = r.Reply(ok, nil) // or else it has gone
		if starts {
			running = true
			started <- t
		}
	}
}

func (t *terminal) setPty(payload []byte, limits Limits) bool {
	var pty struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	if ssh.Unmarshal(payload, &pty) != nil {
		return false
	}
	t.pty, t.size = true, limits.window(pty.Columns, pty.Rows)
	t.oversize = uint32(t.size.Width) < pty.Columns || uint32(t.size.Height) < pty.Rows
	t.keep("TERM", pty.Term)
	return true
}

func (t *terminal) setVariable(payload []byte) bool {
	var v struct{ Name, Value string }
	return ssh.Unmarshal(payload, &v) == nil && slices.Contains(variables, v.Name) && t.keep(v.Name, v.Value)
}

func (t *terminal) keep(name, value string) bool {
	const longest = 100
	if len(value) > longest {
		return false
	}
	t.env[name] = value
	return true
}

// resize never waits: a size that has not been taken yet is out of date.
func (t *terminal) resize(payload []byte, limits Limits) bool {
	var window struct{ Columns, Rows, Width, Height uint32 }
	if ssh.Unmarshal(payload, &window) != nil {
		return false
	}
	select {
	case <-t.resizes:
	default:
	}
	t.resizes <- limits.window(window.Columns, window.Rows)
	return true
}

// environ returns the client's environment. Many clients send no locale, and
// nearly all of those take UTF-8, so that is assumed unless the terminal is an old one.
func (t *terminal) environ() (env []string) {
	if !slices.Contains([]string{"", "dumb", "ansi", "linux", "vt52", "vt100", "vt102", "vt220", "vt320"}, t.env["TERM"]) && t.env["LANG"] == "" {
		env = append(env, "LANG=C.UTF-8")
	}
	for name, value := range t.env {
		if value != "" {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// smallPackets cuts up what is written, as the SSH library keeps two buffers of the largest packet that a connection has sent.
type smallPackets struct{ io.Writer }

func (w smallPackets) Write(p []byte) (written int, _ error) {
	const largest = 3 << 10
	for packet := range slices.Chunk(p, largest) {
		n, err := w.Writer.Write(packet)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}
