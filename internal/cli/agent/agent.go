// Package agent lets a program play, by JSON lines: one command in, one [Answer] out.
package agent

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
)

// Conversation is one program's game.
type Conversation struct {
	// Host is headless, and has Slot open.
	Host *host.Host
	Slot string
	// Durable says that an answer waits for the disk.
	Durable bool
	// Hint, if set, picks a move on a fork.
	Hint func(*game.Game) command.Command
}

// Answer is one line of output.
type Answer struct {
	Screen    view.Screen       `json:"screen"`
	View      view.View         `json:"view"`
	Events    []loggedEvent     `json:"events"`
	Legal     []command.Command `json:"legal"`
	Hint      command.Command   `json:"hint,omitzero"`
	Error     string            `json:"error,omitempty"`
	SaveError string            `json:"save_error,omitempty"`
	// Log is where the details are, after an internal error has ended a run.
	Log string `json:"log,omitempty"`
}

// loggedEvent has an event's line of the log as its text, and the event's own text as its detail.
type loggedEvent struct {
	event.Event
	Text   string `json:"text"`
	Detail string `json:"detail,omitempty"`
}

const maxLine = 64 << 10

var errLongLine = fmt.Errorf("a line may be at most %d KiB long", maxLine>>10)

// Run answers each line until the input ends.
func (c Conversation) Run(in io.Reader, out io.Writer) error {
	lines, encoder := bufio.NewReaderSize(in, maxLine+len("\r\n")), json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	events, refusal := c.Host.Drain(), error(nil)
	for {
		if err := encoder.Encode(c.answer(events, refusal)); err != nil {
			return err
		}
		switch line, err := readLine(lines); {
		case err == nil:
			events, refusal = c.apply(line)
		case errors.Is(err, errLongLine):
			events, refusal = nil, err
		case errors.Is(err, io.EOF):
			return nil
		default:
			return err
		}
		if !c.Host.Playing() { // Game Over was left, and there is no title to go to
			if err := c.Host.Open(c.Slot); err != nil {
				return err
			}
		}
	}
}

func (c Conversation) apply(line []byte) ([]event.Event, error) {
	cmd, err := parseCommand(line)
	if err != nil {
		return nil, err
	}
	return c.Host.Apply(cmd)
}

func (c Conversation) answer(events []event.Event, refusal error) Answer {
	v := c.Host.View()
	out := Answer{Screen: v.Screen, View: v, Events: make([]loggedEvent, len(events)), Legal: c.Host.Legal()}
	for i, e := range events {
		out.Events[i] = loggedEvent{e, e.String(), e.Text}
	}
	if refusal != nil {
		out.Error = refusal.Error()
	}
	if v.Result != nil && v.Result.Error != "" {
		out.Log = c.Host.LogPath()
	}
	if c.Hint != nil {
		if fork, err := c.Host.TakeHint(); err == nil {
			out.Hint = c.Hint(fork)
		}
	}
	if c.Durable {
		if err := c.Host.Flush(); err != nil {
			out.SaveError = err.Error()
		}
	}
	return out
}

// readLine returns the next line, which is good until the next call. It passes over one that is too long.
func readLine(r *bufio.Reader) ([]byte, error) {
	line, err := r.ReadSlice('\n')
	long := false
	for errors.Is(err, bufio.ErrBufferFull) {
		long = true
		_, err = r.ReadSlice('\n')
	}
	switch {
	case err != nil && (!errors.Is(err, io.EOF) || len(line) == 0):
		return nil, err
	case long:
		return nil, errLongLine
	}
	return line, nil
}

// parseCommand is strict, as a misspelt or missing field would otherwise be played as a zero.
func parseCommand(line []byte) (cmd command.Command, err error) {
	line = bytes.TrimPrefix(line, []byte("\ufeff"))
	var given, needed map[string]json.RawMessage
	if err := json.Unmarshal(line, &given); err != nil || given == nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return cmd, fmt.Errorf(`the line is not JSON (%w): send one entry of "legal"`, syntax)
		}
		return cmd, errors.New(`the line is not a JSON object: send one entry of "legal"`)
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&cmd); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return cmd, fmt.Errorf("%q cannot be this %.40s", wrong.Field, wrong.Value)
		}
		return cmd, fmt.Errorf("%.500s", strings.TrimPrefix(err.Error(), "json: "))
	}
	written, err := json.Marshal(cmd)
	if err == nil {
		err = json.Unmarshal(written, &needed)
	}
	for _, field := range slices.Sorted(maps.Keys(needed)) {
		if value := string(given[field]); value == "" || value == "null" {
			return cmd, fmt.Errorf("the command needs %q", field)
		}
	}
	return cmd, err
}
