package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// Time is what animations and time limits run on.
type Time interface {
	Now() time.Time
	// After returns a command that sends msg once wait has passed.
	After(wait time.Duration, msg tea.Msg) tea.Cmd
}

type systemTime struct{}

func (systemTime) Now() time.Time { return time.Now() }

func (systemTime) After(wait time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(wait, func(time.Time) tea.Msg { return msg })
}
