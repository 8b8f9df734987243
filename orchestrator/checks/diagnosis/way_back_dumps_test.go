package diagnosis

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestClustersThatNeedAWayBack reads dumps that are kept beside the checkout, each as it is and with its culprit under another name.
func TestClustersThatNeedAWayBack(t *testing.T) {
	const dir = "../../../../shared/stuck/way-back"
	index, err := os.ReadFile(filepath.Join(dir, "README.md"))
	if os.IsNotExist(err) {
		t.Skip("there is no", dir)
	}
	require.NoError(t, err)
	// In each, $ stands for the culprit.
	want := map[string]struct{ reason, serving, says, command string }{
		"14": {"NoUpgradePath", "$ 3.2.0 still serves", "ask the publisher", "olmwave reinstall charts/$ --to 3.2.3 --apply"},
		"15": {"SchemaIncompatible", "$ 1.4.2 still serves", "status.conditions is the operator's to write", "olmwave reinstall folders/$ --to 1.5.1 --apply"},
		"16": {"SchemaIncompatible", "$ 0.20.0 still serves", "spec.image changes its type", "olmwave rollback databases/$ --apply"},
		"17": {"OperatorNotReady", "Nothing runs", "the node cannot pull", "olmwave rollback delivery/$ --apply"},
		"18": {"StoredVersionDropped", "$ 6.4.0 still serves", "in namespace login-test", "olmwave reinstall login-prod/$ --to 6.6.0 --apply"},
		"19": {"UnclaimedCSV", "$ 1.2.0 still serves", "its startingCSV is $.v1.1.0", "olmwave reinstall portal/$ --to 1.1.0 --apply"},
		"20": {"OperatorNotReady", "$ 0.2.4 still serves", "leader lock", "kubectl -n coordination delete replicaset $-6748f8cd4f"},
		"21": {"OperatorNotReady", "$ 3.7.1 still serves", "-l app=$,pod-template-hash=5c58cb5cb9", "olmwave rollback search/$ --apply"},
		"22": {"ReplacementStuck", "Probably nothing runs", "go back to $ 2.2.0", "olmwave rollback reporting/$ --apply"},
		"23": {"ChannelNotFound", "$ 1.1.0 still serves", "leaves the operator running", "kubectl -n shared-operators delete subscription.operators.coreos.com $"},
		"24": {"AwaitingApproval", "$ 2.0.0 still serves", "backupd 1.0.0 without $ 2.1.0", "kubectl -n cluster-tools patch installplan install-htkh8"},
	}
	rows := regexp.MustCompile("(?m)^\\| `((\\d+)-[^`]+)` \\| (\\S+) \\| (\\S+) \\|").FindAllStringSubmatch(string(index), -1)
	require.Len(t, rows, len(want))
	for _, row := range rows {
		text, err := os.ReadFile(filepath.Join(dir, row[1]))
		require.NoError(t, err)
		now, err := time.Parse(time.RFC3339, row[3])
		require.NoError(t, err)
		for _, culprit := range []string{row[4], "renamed"} {
			t.Run(row[2]+" "+culprit, func(t *testing.T) {
				found := survey(t, now, strings.ReplaceAll(string(text), row[4], culprit)).Findings
				require.Len(t, found, 1)
				f, want, named := found[0], want[row[2]], strings.NewReplacer("$", culprit).Replace
				assert.Equal(t, []string{want.reason, "error", culprit}, []string{string(f.Reason), string(f.Severity), f.Package})
				assert.Contains(t, f.Serving, named(want.serving))
				assert.Contains(t, f.Chain+f.Text, named(want.says))
				require.NotEmpty(t, f.Commands)
				assert.Contains(t, f.Commands[0], named(want.command))
				assert.Empty(t, f.Needs)
				assert.NotRegexp(t, `dormant|remove the objects|spec\.name`, f.Text)
			})
		}
	}
}
