package script

import tea "github.com/charmbracelet/bubbletea"

// Click presses and releases the left button on a cell, counted from 0.
func (d *Driver) Click(x, y int) error {
	return d.gesture(left(x, y, tea.MouseActionPress), left(x, y, tea.MouseActionRelease))
}

// ClickOn clicks the middle of text, where it first appears from the top.
func (d *Driver) ClickOn(text string) error {
	x, y, err := d.find(text)
	if err != nil {
		return err
	}
	return d.Click(x, y)
}

// Hover moves the pointer to a cell, with no button held.
func (d *Driver) Hover(x, y int) error {
	return d.gesture(tea.MouseMsg{X: x, Y: y, Action: tea.MouseActionMotion})
}

// Drag presses the left button on one cell, and releases it on another.
func (d *Driver) Drag(fromX, fromY, toX, toY int) error {
	return d.gesture(left(fromX, fromY, tea.MouseActionPress),
		left(toX, toY, tea.MouseActionMotion), left(toX, toY, tea.MouseActionRelease))
}

func left(x, y int, action tea.MouseAction) tea.MouseMsg {
	return tea.MouseMsg{X: x, Y: y, Action: action, Button: tea.MouseButtonLeft}
}

// gesture sends the events of one movement. The model may quit part-way, as
// when the button goes down on Quit.
func (d *Driver) gesture(events ...tea.MouseMsg) error {
	for _, e := range events {
		if e.X < 0 || e.Y < 0 || e.X >= d.width || e.Y >= d.height {
			return d.failure("%d %d is outside the %dx%d window, whose first cell is 0 0", e.X, e.Y, d.width, d.height)
		}
	}
	for _, e := range events {
		if err := d.Send(e); err != nil || d.Done() {
			return err
		}
	}
	return nil
}
