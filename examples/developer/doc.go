// Package developer tests Lodefall from another module, as a developer would.
package developer
