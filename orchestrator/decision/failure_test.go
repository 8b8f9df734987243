package decision

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestALiveCheckIsReportedOnceItHasKeptFailing(t *testing.T) {
	check := func(err error) error {
		return &olm.CheckError{Selection: olm.Selection{Resource: olm.CSVs.Resource(), Namespace: "apps"}, Err: err}
	}
	stale, broken, hiccup := check(olm.ErrCacheStale), check(errors.New("etcd is away")), errors.New("a hiccup")
	forbidden := apierrors.NewForbidden(olm.CSVs.Resource().GroupResource(), "", errors.New(`User "olmwave" cannot list resource`))
	for name, c := range map[string]struct {
		// failures are ten seconds apart.
		failures []error
		reason   status.Reason
		remedy   string
	}{
		"briefly stale":            {failures: []error{stale, stale}},
		"passes in between":        {failures: []error{stale, stale, hiccup, stale, stale}},
		"stays stale":              {[]error{stale, stale, stale}, LiveCheckFailing, "kubectl -n waves rollout restart"},
		"cannot read":              {[]error{stale, broken, broken}, LiveCheckFailing, "does not answer that read"},
		"may not read":             {[]error{check(forbidden)}, PermissionMissing, `resources: ["clusterserviceversions"], verbs: ["list", "watch"]`},
		"a refusal and then stale": {[]error{forbidden, stale}, PermissionMissing, `resources: ["installplans"], verbs: ["delete"]`},
	} {
		var m Memory
		a, now := action(), time.Now()
		for i, err := range c.failures {
			m.Failed(&a, a.Writes[0], err, now.Add(time.Duration(i)*10*time.Second))
		}
		finding, lasting := m.Failures[a.Key()].finding(&a, "waves")
		require.Equal(t, c.reason != "", lasting, name)
		require.Equal(t, c.reason, finding.Reason, name)
		require.Contains(t, finding.Text, c.remedy, name)
	}
}
