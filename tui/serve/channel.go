package serve

import (
	"cmp"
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
	pty, command, running bool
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

// takeRequests accepts one session and its requests, and refuses all else, until the connection ends.
func (c *connection) takeRequests(channels <-chan ssh.NewChannel, global <-chan *ssh.Request, started chan<- *terminal) {
	gone := make(chan struct{})
	defer close(gone)
	defer c.end(errDropped)
	var (
		t        *terminal
		requests <-chan *ssh.Request
	)
	for channels != nil || global != nil || requests != nil { // a reply that fails finds the client gone
		select {
		case offer, open := <-channels:
			if !open {
				channels = nil
			} else if offer.ChannelType() != "session" || t != nil {
				_ = offer.Reject(ssh.Prohibited, "this server has only the game, once for each connection")
			} else if channel, own, err := offer.Accept(); err == nil {
				t, requests = &terminal{Channel: channel, env: map[string]string{}, resizes: make(chan term.Size, 1), gone: gone}, own
			}
		case r, open := <-global:
			if !open {
				global = nil
			} else {
				_ = r.Reply(false, nil)
			}
		case r, open := <-requests:
			if !open {
				requests = nil
				c.end(errDropped)
			} else if t.take(r, c.config.Limits) {
				started <- t
			}
		}
	}
}

// take sets the terminal up until a request starts it, and from then on takes only resizes.
func (t *terminal) take(r *ssh.Request, limits Limits) (starts bool) {
	var ok bool
	switch {
	case r.Type == "window-change":
		ok = t.resize(r.Payload, limits)
	case t.running:
	case r.Type == "pty-req":
		ok = t.setPty(r.Payload, limits)
	case r.Type == "env":
		ok = t.setVariable(r.Payload)
	case r.Type == "shell", r.Type == "exec": // any command is taken, to be told in words if there is no such one
		var exec struct{ Command string }
		ok, starts, t.running, t.command = true, true, true, r.Type == "exec"
		t.download = t.command && ssh.Unmarshal(r.Payload, &exec) == nil && strings.TrimSpace(exec.Command) == downloadCommand
	}
	_ = r.Reply(ok, nil) // or else it has gone
	return starts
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
	size := limits.window(window.Columns, window.Rows)
	select {
	case last := <-t.resizes: // zero leaves a dimension as it was (RFC 4254, 6.2)
		size = term.Size{Width: cmp.Or(size.Width, last.Width), Height: cmp.Or(size.Height, last.Height)}
	default:
	}
	t.resizes <- size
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
