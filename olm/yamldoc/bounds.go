package yamldoc

import (
	"bytes"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// Aliases may make a text AliasFactor times as large, plus aliasAllowance bytes. The bound is
// relative so that a thousand small files cannot cost more than one large one by much.
const (
	AliasFactor    = 20
	aliasAllowance = 16 << 10
)

// ErrAliases is for a document whose aliases repeat too much.
var ErrAliases = fmt.Errorf("aliases make the document more than %d times as large", AliasFactor)

// MaxExpanded returns the size to which aliases may expand a text.
func MaxExpanded(text []byte) int { return aliasAllowance + AliasFactor*len(text) }

// CountValues estimates, without parsing it, how many values a YAML text holds. It counts whatever could separate two.
func CountValues(text []byte) int64 {
	count := 1
	for _, separator := range []string{"\n", "\r", ",", ":", "[", "{", "- ", "? "} {
		count += bytes.Count(text, []byte(separator))
	}
	return int64(count)
}

// expandsBeyond reports whether a node is larger than limit once its aliases are written out.
func expandsBeyond(root *yaml.Node, limit int) bool {
	anchored := map[*yaml.Node]int{}
	var size func(*yaml.Node) int
	size = func(node *yaml.Node) int {
		if node.Kind == yaml.AliasNode {
			// An anchor comes before its aliases, so it has been measured, unless it contains itself.
			return anchored[node.Alias]
		}
		total := 1 + len(node.Value)
		for _, child := range node.Content {
			total = min(total+size(child), limit+1) // which keeps it from overflowing
		}
		if node.Anchor != "" {
			anchored[node] = total
		}
		return total
	}
	return size(root) > limit
}
