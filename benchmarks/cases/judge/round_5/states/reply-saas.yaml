# Model-labelled. A survey app's config keys and notes; helpdesk replies.
- record: "The trial length is 21 days."
  matches: ["The trial is 21 days long.", "You can try everything for three weeks before paying.", "New signups get 21 days to kick the tires."]
  misses: ["The invoice grace period is 21 days.", "Your survey has been live for three weeks.", "PollNest offers a 21-day trial."]
- record: "The upload max size is 50 MB."
  matches: ["The max upload size is 50 MB.", "We accept files as big as 50 megabytes.", "Anything you attach has to be 50 MB or smaller."]
  misses: ["The file you uploaded is 50 MB.", "Our mobile app is a 50 MB download.", "Your mail provider caps attachments at 50 megabytes."]
- record: "The api rate limit is 120 requests per minute."
  matches: ["The API is limited to 120 requests per minute.", "We throttle you past 120 calls a minute.", "Scripts can hit our endpoints up to 120 times each minute."]
  misses: ["Your script averaged 120 requests per minute yesterday.", "Your CRM vendor throttles at 120 calls a minute.", "A survey can hold 120 questions."]
- record: "The session idle timeout is 45 minutes."
  matches: ["Idle sessions time out after 45 minutes.", "Step away for three quarters of an hour and we sign you out.", "After 45 minutes without a click, you have to log back in."]
  misses: ["Reset links expire after 45 minutes.", "Onboarding calls last three quarters of an hour.", "Your company VPN drops idle sessions after 45 minutes."]
- record: "The team plan seats is 10."
  matches: ["The Team plan includes 10 seats.", "Ten coworkers can share a Team subscription.", "On Team, there's room for ten logins."]
  misses: ["The Team plan includes 10 themes.", "You've invited ten coworkers so far.", "The Business plan includes 10 seats."]
- record: "The trash retention is 14 days."
  matches: ["Trash is retained for 14 days.", "Deleted something by mistake? You have two weeks to get it back.", "We purge discarded surveys after fourteen days."]
  misses: ["Access logs are retained for 14 days.", "You deleted that survey two weeks ago.", "Invitations lapse after fourteen days."]
- record: "Single sign-on is only on the Enterprise plan."
  matches: ["Single sign-on is Enterprise only.", "To log in through your company's identity provider, you need Enterprise.", "No tier except Enterprise has SSO."]
  misses: ["Single sign-on is on every plan.", "SSO was once limited to Enterprise.", "Audit logs are only on the Enterprise plan."]
- record: "Responses can be exported as CSV."
  matches: ["You can export responses as CSV.", "Download the answers as a comma-separated file whenever you like.", "Want the results in a spreadsheet? Grab the CSV from us."]
  misses: ["Responses can't be exported as CSV.", "CSV downloads are on the roadmap.", "Contacts can be imported as CSV."]
- record: "We don't offer phone support."
  matches: ["Sorry, we don't offer support by phone.", "There's no helpline to call.", "Our help team doesn't take calls."]
  misses: ["Give our helpline a ring.", "We might drop phone support.", "We don't offer a phone app."]
- record: "Billing > Downgrades: A downgrade takes effect at the end of the billing period."
  matches: ["Downgrades take effect when the billing period ends.", "Pick a cheaper tier and you keep the current one until renewal.", "Moving to a smaller plan kicks in with your next cycle."]
  misses: ["Downgrades take effect immediately.", "In the old system, a move to a cheaper tier waited for renewal.", "Receipts are sent at the end of the billing period."]
- record: "Surveys work offline in the tablet app."
  matches: ["The tablet app runs surveys offline.", "No signal at the venue? Our iPad app still collects answers.", "You don't need Wi-Fi to gather responses on a tablet with our app."]
  misses: ["The tablet app needs a connection to run surveys.", "We're exploring an offline mode for tablets.", "Surveys work in landscape in the tablet app."]
