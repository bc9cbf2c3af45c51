// Package script drives a Bubble Tea model with scripted keys, without a terminal.
// Go tests use a [Driver] directly; files are read by [Parse].
//
// Each line of a script holds key names, such as "enter j*5 space ctrl+c", in
// which *5 means five times, or one of these commands:
//
//	type TEXT        press the key of each character
//	click X Y        click a cell; the top left one is 0 0
//	click-on TEXT    click where TEXT first appears
//	hover X Y        move the pointer
//	drag X Y X Y     drag from the first cell to the second
//	resize WxH       change the window, up to 500x200
//	expect TEXT      fail unless TEXT is on the screen
//	absent TEXT      fail if TEXT is on the screen
//	frame            print the screen
//
// A word that starts with # begins a comment, except within TEXT, which runs to
// the end of its line. The # key is pressed by "type #".
//
// A script is UTF-8, or UTF-16 with its byte order mark, with any line ending. It may be 1 MiB long and
// press a million keys, and a key may be repeated 10,000 times.
package script

import (
	"errors"
	"fmt"
	"io"
)

// Script is a parsed script, which can be run any number of times.
type Script struct {
	name  string
	steps []step
}

// step is one line of a script.
type step struct {
	line int
	do   action
}

type action func(d *Driver, out io.Writer) error

// Run plays the script on d, printing to out at each "frame". It stops at the
// first line that fails, with an error that names it and shows the screen.
func (s *Script) Run(d *Driver, out io.Writer) error {
	for _, step := range s.steps {
		err := step.do(d, out)
		if err == nil {
			continue
		}
		if _, shown := errors.AsType[*frameError](err); !shown {
			err = &frameError{err, d.Frame()}
		}
		return lineError(s.name, step.line, err)
	}
	return nil
}

func lineError(name string, line int, err error) error {
	return fmt.Errorf("%s, line %d: %w", name, line, err)
}
