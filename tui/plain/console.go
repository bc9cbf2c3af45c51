package plain

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"lodefall/tui/internal/present"
)

// console writes lines and reads answers.
type console struct {
	in  *bufio.Reader
	out io.Writer
	// ahead holds the answers that were typed on one line and are still to be used.
	ahead []string
	// listed holds the repeated choices that have been read out.
	listed map[string]bool
	// waiting is called before each line is read.
	waiting func()
	// over is set when the player quits, and ended too when there is no more input.
	over, ended bool
	err         error
}

const maxLine = 4 << 10

func newConsole(in io.Reader, out io.Writer) *console {
	return &console{in: bufio.NewReaderSize(in, maxLine), out: out, listed: map[string]bool{}}
}

// say writes each text that is not empty as a line, with nothing in it that a terminal would obey.
func (c *console) say(lines ...string) {
	for _, line := range lines {
		line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
		if line == "" || c.err != nil {
			continue
		}
		if _, c.err = fmt.Fprintln(c.out, line); c.err != nil {
			c.over = true
		}
	}
}

func (c *console) sayf(format string, args ...any) { c.say(fmt.Sprintf(format, args...)) }

// refuse says why an answer did nothing. What was typed after it counted on its working, so that is dropped.
func (c *console) refuse(why string) {
	c.ahead = nil
	c.say(present.Sentences(why))
}

func (c *console) failed(err error) bool {
	if err != nil {
		c.refuse(err.Error())
	}
	return err != nil
}

// line reads a line. After the last one the conversation is over.
func (c *console) line() string {
	if c.over {
		return ""
	}
	c.waiting()
	line, err := c.in.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = c.in.ReadSlice('\n')
		}
		c.sayf("A line may be at most %d KiB long.", maxLine>>10)
		line = nil
	}
	if err != nil && len(line) == 0 {
		if c.over, c.ended = true, true; !errors.Is(err, io.EOF) {
			c.err = err
		}
	}
	return strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff"))
}

// word returns the next answer, in lower case. It is empty for an empty line.
func (c *console) word() string {
	if len(c.ahead) == 0 {
		c.ahead = strings.FieldsFunc(strings.ToLower(c.line()), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		for i, word := range c.ahead {
			c.ahead[i] = strings.TrimSuffix(word, ".")
		}
	}
	if len(c.ahead) == 0 {
		return ""
	}
	word := c.ahead[0]
	c.ahead = c.ahead[1:]
	return word
}

// text asks for a whole line, and reports whether one was given.
func (c *console) text(question string) (string, bool) {
	c.ahead = nil
	c.say(question + " An empty line goes back.")
	line := c.line()
	return line, line != ""
}
