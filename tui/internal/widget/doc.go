// Package widget holds the parts that screens are put together from: meters,
// buttons, menus, dialogs, cards and particles. Each fills the canvas that it
// is given, and none reads the clock: motion is a function of elapsed time.
package widget
