package diagnosis

import (
	"strings"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// incidental matches what differs each time that a program meets the same error.
var incidental = lazily(strings.Join([]string{
	`\d{4}[-/]\d\d[-/]\d\d|\b[IWEF]\d{4}\b`,       // a date, also in klog's way
	`\d\d:\d\d:\d\d([.,]\d+)?`,                    // a time
	`\b\d{10}\.\d+|\b\d\.\d+e\+09`,                // a Unix time
	`\b(\d+[hm])*[\d.]+(ns|µs|ms|s)\b`,            // a duration
	`((\d+\.){3}\d+|\[[0-9a-f:]+\]):\d+`,          // an address with its port
	`\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`, // a UUID
	`\b0x[0-9a-f]+`,                               // a pointer
	`(?i)id\W{1,3}[0-9a-z]{8,}`,                   // the ID of a request or a trace
	`\.\.\d{4}(_\d\d){5}\.\d+`,                    // the folder in which the kubelet keeps a volume's files
	`pods "[^"]*"`,                                // the name that a refused pod would have had
}, "|"))

// Steady returns a chain with the last link of the one published before it, if the two differ only in what is incidental.
// That link is where another program is quoted, and each new wording would be a write to the status.
func Steady(chain, published string) string {
	head, now := cutLastLink(chain)
	_, earlier := cutLastLink(published)
	if published == "" || now == earlier {
		return chain
	}
	if incidental().ReplaceAllString(now, "") != incidental().ReplaceAllString(earlier, "") {
		return chain
	}
	return head + earlier
}

func cutLastLink(chain string) (head, last string) {
	i := max(0, strings.LastIndex(chain, status.Because))
	return chain[:i], chain[i:]
}
