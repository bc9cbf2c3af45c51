package serve

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/term"

	"lodefall/tui/internal/screen"
	"lodefall/tui/plain"
)

// showLines plays in plain text, on a terminal that can only print lines, until the player quits or ctx is done.
func (c *connection) showLines(ctx context.Context, t *terminal, p *player, in *inputBuffer, out io.Writer, pace func(context.Context)) error {
	finished := make(chan struct{})
	defer close(finished)
	defer context.AfterFunc(ctx, func() { in.close() })()

	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{readerFunc(func(keys []byte) (int, error) {
		if len(keys) == 0 { // an escape sequence without an end has filled the editor's buffer
			c.end(errFlood)
			return 0, errFlood
		}
		n, err := in.Read(keys)
		for range n {
			pace(ctx)
		}
		if ctx.Err() != nil {
			return 0, io.EOF
		}
		return n, err
	}), out}, "")
	if err := editor.SetSize(cmp.Or(t.size.Width, screen.MinWidth), t.size.Height); err != nil {
		return err
	}
	t.oversize = false // lines need no window
	if notice := c.notice(t, p); notice != "" {
		fmt.Fprintln(editor, notice)
	}
	if motd := c.motd(); motd != "" {
		fmt.Fprintln(editor, motd)
	}
	c.spawn(func() {
		for told := ""; c.bulletin.wait(finished); {
			text, _ := c.bulletin.text()
			if text != told && text != "" {
				fmt.Fprintln(editor, text)
			}
			told = text
		}
	})

	var typed bytes.Buffer
	return plain.Run(p.host, readerFunc(func(into []byte) (int, error) {
		if typed.Len() == 0 {
			p.share.follow()
			line, err := editor.ReadLine()
			if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
				return 0, err
			}
			typed.WriteString(line + "\n")
		}
		return typed.Read(into)
	}), editor)
}

// readerFunc makes an [io.Reader] of a function.
type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
