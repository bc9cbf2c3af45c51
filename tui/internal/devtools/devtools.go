// Package devtools holds the screens for those who take the game apart: the
// sandbox's set-up, the Mods screen and the developer tools.
package devtools

import "time"

// ReloadEvery is how often a developer's sandbox looks at the mods' files.
const ReloadEvery = 300 * time.Millisecond
