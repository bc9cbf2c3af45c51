package devtools

import (
	"errors"
	"fmt"
	"path/filepath"

	"lodefall/content"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

// ReloadError words an error of loading for the message line: the first problem, and how many follow.
func ReloadError(th *theme.Theme, err error) []theme.Span {
	problems := problemsOf(err)
	spans := append([]theme.Span{th.Danger.Span("Not reloaded: ")}, problemSpans(th, problems[0])...)
	if more := len(problems) - 1; more > 0 {
		spans = append(spans, th.Dim.Span(fmt.Sprintf(" (and %d more)", more)))
	}
	return spans
}

// ReloadReminder says in one line that the files still have a mistake, and where.
func ReloadReminder(th *theme.Theme, err error) []theme.Span {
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

// drawProblems lists what is wrong, as far as there is room.
func drawProblems(c canvas.Canvas, err error) {
	var sheet render.Sheet
	for _, p := range problemsOf(err) {
		sheet = append(sheet, problemSpans(c.Theme(), p), nil)
	}
	sheet.Draw(c)
}
