package term

import (
	"bytes"
	"time"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	// Esc alone, or the start of an arrow? A network can part the two.
	localEscWait  = 40 * time.Millisecond
	remoteEscWait = 150 * time.Millisecond

	sequenceWait = 500 * time.Millisecond // for the rest of what has clearly begun
	pasteWait    = 3 * time.Second        // for the end of a paste

	maxSequence = 64   // bytes; nothing that we ask a terminal for is longer
	maxPaste    = 4096 // bytes kept of one paste

	backgroundReply = "\x1b]11;"
)

// decoder turns a terminal's bytes into messages, the same ones however the
// bytes are split between reads.
type decoder struct {
	escWait time.Duration
	events  uv.EventDecoder
	held    []byte // the start of something incomplete
	pasting bool
	paste   []byte
	afterCR bool
}

// feed returns the messages that data completes.
func (d *decoder) feed(data []byte) []tea.Msg {
	var msgs []tea.Msg
	rest := d.held
	rest = append(rest, data...)
	for len(rest) > 0 {
		n, msg := d.next(rest)
		if n == 0 {
			break
		}
		rest = rest[n:]
		if last := len(msgs) - 1; last >= 0 && isMotion(msg) && isMotion(msgs[last]) {
			msgs[last] = msg // only where the pointer ended up is worth a frame
		} else if msg != nil {
			msgs = append(msgs, msg)
		}
	}
	d.held = append(d.held[:0], rest...)
	return msgs
}

// timeout is how long to wait for more bytes before calling flush, or zero if
// nothing is incomplete.
func (d *decoder) timeout() time.Duration {
	switch {
	case d.pasting:
		return pasteWait
	case len(d.held) == 0:
		return 0
	case string(d.held) == "\x1b":
		return d.escWait
	}
	return sequenceWait
}

// flush gives up on the rest of what is incomplete. Esc, alone or with one
// character, was typed; anything longer is a broken sequence, and is dropped.
func (d *decoder) flush() []tea.Msg {
	held := d.held
	d.held = nil
	if d.pasting {
		return []tea.Msg{d.endPaste()}
	}
	if len(held) == 0 || len(held) > 2 || held[0] != ansi.ESC {
		return nil
	}
	return append([]tea.Msg{runeKey(ansi.ESC)}, d.feed(held[1:])...)
}

// next decodes the start of b. It returns no bytes if it needs more, and no
// message for bytes that mean nothing to a model.
func (d *decoder) next(b []byte) (int, tea.Msg) {
	if d.pasting {
		return d.nextPasted(b)
	}
	afterCR := d.afterCR
	d.afterCR = b[0] == '\r'
	if b[0] == ansi.ESC {
		return d.nextEscaped(b)
	}
	if !utf8.FullRune(b) {
		return 0, nil
	}
	r, n := utf8.DecodeRune(b)
	if r == utf8.RuneError || r > 0x7f && unicode.IsControl(r) || r == '\n' && afterCR {
		return n, nil
	}
	return n, runeKey(r)
}

func (d *decoder) nextEscaped(b []byte) (int, tea.Msg) {
	n := sequenceLength(b[:min(len(b), maxSequence)])
	switch {
	case n == 0 && len(b) >= maxSequence:
		return maxSequence, nil
	case n == 0:
		return 0, nil
	case n == 1:
		return 1, runeKey(ansi.ESC)
	case b[1] == '\t': // the Linux console's Shift+Tab
		return n, tea.KeyMsg{Type: tea.KeyShiftTab}
	case string(b[:n]) == ansi.BracketedPasteStart:
		d.pasting = true
		return n, nil
	case n == 4 && b[2] == '[' && b[3] >= 'A' && b[3] <= 'E': // the Linux console's F1 to F5
		return n, tea.KeyMsg{Type: tea.KeyF1 - tea.KeyType(b[3]-'A')}
	}
	_, event := d.events.Decode(b[:n])
	return n, translate(event)
}

// sequenceLength measures the escape sequence that starts b: 0 if it is
// incomplete, and 1 if the Esc is a key of its own. The game has no Alt keys,
// so Esc and a letter are two keys.
func sequenceLength(b []byte) int {
	if len(b) < 2 {
		return 0
	}
	switch b[1] {
	case '[', 'O':
		return controlLength(b)
	case '\t':
		return 2
	case ']':
		return replyLength(b)
	}
	return 1
}

func controlLength(b []byte) int {
	if bytes.HasPrefix(b, []byte("\x1b[M")) { // an old mouse report: three raw bytes follow
		if len(b) < 6 {
			return 0
		}
		return 6
	}
	for i := 2; i < len(b); i++ {
		switch c := b[i]; {
		case c == '[' && i == 2: // the Linux console's function keys go on
		case c >= '@' && c <= '~', c == '$' && b[2] != '?': // rxvt ends shifted keys with $
			return i + 1
		case c < ' ' || c > '~': // cut short
			if i == 2 {
				return 1
			}
			return i
		}
	}
	return 0
}

func replyLength(b []byte) int {
	n := min(len(b), len(backgroundReply))
	if string(b[:n]) != backgroundReply[:n] {
		return 1
	}
	if i := bytes.IndexAny(b, "\a\\"); i >= 0 {
		return i + 1
	}
	return 0
}

func (d *decoder) nextPasted(b []byte) (int, tea.Msg) {
	const end = ansi.BracketedPasteEnd
	n := min(len(b), len(end))
	if string(b[:n]) == end[:n] {
		if n < len(end) {
			return 0, nil
		}
		return n, d.endPaste()
	}
	if len(d.paste) < maxPaste {
		d.paste = append(d.paste, b[0])
	}
	return 1, nil
}

func (d *decoder) endPaste() PasteMsg {
	text := string(d.paste)
	d.pasting, d.paste = false, nil
	return Pasted(text)
}
