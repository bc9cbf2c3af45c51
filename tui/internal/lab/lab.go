// Package lab holds the screens for those who take the game apart: the
// sandbox's set-up, the Mods screen and the developer tools.
package lab

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/content"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/theme"
)

// ReloadEvery is how often a developer's sandbox looks at the mods' files.
const ReloadEvery = 300 * time.Millisecond

// Mistake words an error of loading for the message line: the first problem, and how many follow.
func Mistake(th *theme.Theme, err error) []theme.Span {
	problems := problemsOf(err)
	spans := append([]theme.Span{th.Danger.Span("Not reloaded: ")}, problemSpans(th, problems[0])...)
	if more := len(problems) - 1; more > 0 {
		spans = append(spans, th.Dim.Span(fmt.Sprintf(" (and %d more)", more)))
	}
	return spans
}

// Reminder says in one line that the files still have a mistake, and where.
func Reminder(th *theme.Theme, err error) []theme.Span {
	return []theme.Span{th.Danger.Span("Not reloaded: "), th.Bright.Span(placeOf(problemsOf(err)[0])), th.Text.Span("The last good content is in play.")}
}

// problemsOf returns the problems behind an error, of which there is at least one.
func problemsOf(err error) content.Problems {
	if all, ok := errors.AsType[content.Problems](err); ok && len(all.Errors()) > 0 {
		return all.Errors()
	}
	return content.Problems{{Message: err.Error()}}
}

// placeOf names a problem's file by its folder alone, as a whole path would crowd out the message.
func placeOf(p content.Problem) string {
	if p.File == "" {
		return ""
	}
	place := filepath.Base(filepath.Dir(p.File)) + "/" + filepath.Base(p.File)
	if p.Line > 0 {
		place += fmt.Sprintf(":%d", p.Line)
	}
	return place + ": "
}

func problemSpans(th *theme.Theme, p content.Problem) []theme.Span {
	if p.Key != "" {
		p.Message = p.Key + ": " + p.Message
	}
	return []theme.Span{th.Bright.Span(placeOf(p)), th.Text.Span(p.Message)}
}

// typingIn returns how keys are read beside a field. While it is empty they are
// a menu's, so that the help's key works; [typed] still takes letters as text.
func typingIn(field *screen.Field) keys.Context {
	if field.Text() == "" {
		return keys.InMenu
	}
	return keys.InTyping
}

// typed returns the action of a key beside a field. It is None for a
// character, and the arrows keep theirs although the field has the keys.
func typed(msg tea.Msg) keys.Action {
	switch key, _ := msg.(screen.KeyMsg); key.Key.Type {
	case tea.KeyRunes:
		return keys.None
	case tea.KeyLeft:
		return keys.Left
	case tea.KeyRight:
		return keys.Right
	default:
		return key.Action
	}
}

// clearing clears c, and returns as much of the middle of it as a screen should spread over.
func clearing(c canvas.Canvas, w, h int) canvas.Canvas {
	c.Clear(theme.Style{})
	return c.Centered(w, h)
}
