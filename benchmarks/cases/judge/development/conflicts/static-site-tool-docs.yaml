# Model-labelled. README, reference and contributing guide of Fernpress, a made-up open-source site generator.
- record: "Configuration > output_dir: Where the built site is written. Default: public."
  matches: ["Unless you say otherwise, the generated site ends up in a folder called dist.", "output_dir has no default and must be set.", "The default output dir is _site."]
  misses: ["Configuration > content_dir: Where the source pages are read. Default: content.", "Example: with output_dir set to dist, the built site is written to dist.", "The output directory is not emptied between builds."]
- record: "Fernpress is released under the MIT licence."
  matches: ["Fernpress is proprietary and no open-source terms apply to it.", "License: Fernpress is available solely under GPL-3.0."]
  misses: ["The Fernpress logo is released under CC BY 4.0.", "You may use Fernpress in commercial projects.", "The bundled font is not under the MIT licence."]
- record: "Pages can be written in Markdown."
  matches: ["Markdown input isn't supported.", "The one and only page format is reStructuredText."]
  misses: ["Pages can be written in AsciiDoc.", "Pages can't be written in LaTeX.", "Layouts are written in Jinja."]
- record: "Dev server > The preview server listens on port 4100 by default."
  matches: ["Out of the box the preview is served on 8080.", "With no port configured, the preview server picks a random free one."]
  misses: ["Dev server > The live-reload socket listens on port 4101 by default.", "You can have the preview server listen on 9000 instead by setting serve.port.", "The preview server isn't meant for production."]
- record: "Environment variables take precedence over the config file."
  matches: ["If a setting appears in both places, the config file wins and the env var is ignored.", "Fernpress never reads settings from the environment.", "Order of priority, highest first: flags, config file, environment."]
  misses: ["Command-line flags take precedence over environment variables.", "The config file takes precedence over the theme's defaults.", "A value in the file is ignored when the matching variable is set."]
- record: "Exit codes: code: 2, meaning: the configuration is invalid"
  matches: ["A bad configuration makes the program exit with status 78.", "Exit codes: code: 2, meaning: build succeeded with no problems"]
  misses: ["Exit codes: code: 3, meaning: a template failed to render", "Exit codes: code: 0, meaning: success", "A misspelt key in the config, for instance, gives status 2."]
- record: "Drafts are left out of the build unless you turn on include_drafts."
  matches: ["By default unfinished pages marked as draft get published along with the rest.", "There is no way to build a draft page."]
  misses: ["With include_drafts on, drafts are built like any other page.", "Hidden pages are built but left out of the menu.", "A page counts as a draft when its front matter has draft: true."]
- record: "Contributing > Pull requests: Open all pull requests against the develop branch."
  matches: ["PRs should target main.", "We don't take pull requests at all; mail your patch to the list.", "There's only one branch in the repo, trunk, and all contributions go there."]
  misses: ["Contributing > Releases: Tags are cut from the main branch.", "Contributing > Pull requests: Keep each pull request to one change.", "In the separate themes repository, PRs should target main."]
- record: "Privacy: Fernpress collects no telemetry of any kind."
  matches: ["Anonymous usage statistics are sent to the maintainers after each build.", "Fernpress reports crashes to our server automatically; opt out in settings."]
  misses: ["You can add your own analytics snippet to the pages you publish.", "We never find out how you use the tool.", "Build timings are printed to your terminal after each build."]
- record: "Requirements: Node 20 is the oldest version that Fernpress runs on."
  matches: ["Minimum Node version: 16.", "Fernpress is a native binary and needs no JavaScript runtime."]
  misses: ["Fernpress runs on Node 22.", "Requirements: npm 9 is the oldest version that the installer runs on.", "Older Node releases won't work."]
- record: "API > loadPage(path): Returns null if the file does not exist."
  matches: ["loadPage throws NotFoundError on a missing file.", "You always get a Page object back from loadPage, an empty one when there's nothing at that path."]
  misses: ["API > loadLayout(path): Throws if the file does not exist.", "API > loadPage(path): Throws if the front matter is malformed.", "API > loadPage(path): Returns a Page when the file exists and parses."]
- record: "Plugins run one at a time, in the order in which they are listed in the config."
  matches: ["Plugins are sorted alphabetically before execution, so their position in the list makes no difference.", "All plugins execute concurrently.", "The last plugin in your list goes first."]
  misses: ["Images are resized in parallel, in no particular order.", "Put the minifier at the end of the list so that it sees the other plugins' output.", "Menu entries are sorted alphabetically."]
- record: "Security > Report vulnerabilities privately by email. Do not open a public issue for them."
  matches: ["Found an exploit? Just post it on the public tracker like any other bug.", "Security holes may be reported in a public issue."]
  misses: ["Support > Report ordinary bugs in a public issue. Do not email the maintainers about them.", "We publish an advisory once the fix has shipped.", "Vulnerability reports are acknowledged within three days."]
- record: "Raw HTML in pages is escaped by default."
  matches: ["With stock settings, any tags you type in a page pass straight through to the output untouched.", "HTML escaping in pages is opt-in."]
  misses: ["Set unsafe_html to true and raw HTML in pages is passed through.", "Raw HTML in layouts is not escaped.", "Smart quotes are off by default."]
- record: "Style guide: indent TypeScript with two spaces."
  matches: ["Our .ts sources use tabs, never spaces.", "TypeScript indent width: 4"]
  misses: ["Style guide: indent Makefiles with tabs.", "Style guide: use single quotes in TypeScript.", "No tabs for indenting .ts files, please."]
- record: "Fernpress runs on Linux, macOS and Windows."
  matches: ["Windows is not a platform Fernpress works on.", "It's a Mac-only tool."]
  misses: ["Fernpress also runs on FreeBSD.", "The optional thumbnail plugin doesn't run on Windows.", "Homebrew packages are provided for macOS only."]
- record: "Caching > The build cache is keyed on a hash of each file's content; modification times play no part."
  matches: ["Merely touching a file invalidates its build cache entry, since we compare mtimes.", "Fernpress has no build cache and redoes everything each run."]
  misses: ["Caching > The remote data cache is keyed on the URL.", "The sitemap's lastmod field comes from each file's modification time.", "Saving a file without changing it doesn't invalidate the build cache."]
- record: "The config file must be named fernpress.toml and sit in the project root."
  matches: ["Settings are read from site.yaml in the conf folder.", "Call the config file whatever you like and put it anywhere."]
  misses: ["A theme's manifest must be named theme.toml and sit in the theme's root.", "The config file may contain comments.", "The ignore file must be named .fernignore."]
- record: "Hooks > beforeRender: called once per page, before its layout is applied."
  matches: ["beforeRender fires a single time for the whole build, however many pages there are.", "By the time beforeRender is invoked, the page has already been wrapped in its layout."]
  misses: ["Hooks > afterRender: called once per page, after its layout is applied.", "Hooks > beforeBuild: called once per build.", "beforeRender may return a promise."]
- record: "We follow semantic versioning: breaking changes appear only in major releases."
  matches: ["Any minor release may break the public API.", "Version numbers are just the year and month, and promise nothing about compatibility."]
  misses: ["New features appear in minor releases.", "Third-party themes do their own versioning and may break at any time.", "A patch upgrade won't break your site."]
- record: "A broken internal link fails the build. This can't be switched off."
  matches: ["Dead links between your own pages only print a warning and the build completes.", "Set links.strict to false to let builds pass with broken internal links."]
  misses: ["A broken external link only prints a warning.", "The error names the page and line of the broken link.", "A missing layout fails the build."]
- record: "Contributors don't have to sign a CLA."
  matches: ["Before we can merge your first patch you must sign the contributor licence agreement.", "CLA: required for all contributions"]
  misses: ["Contributors have to follow the code of conduct.", "There's no licence agreement to sign before sending a patch.", "Release managers have to sign their tags."]
- record: "The default theme is Bracken."
  matches: ["New sites that name no theme get Moss.", "Bracken is a third-party theme that is never used unless you select it."]
  misses: ["The default syntax highlighting palette is Moss.", "Fernpress ships with the Moss theme.", "This tutorial uses the Lichen theme instead of the default."]
- record: "Slugs are always lower-cased, so About-Us.md is served at /about-us/."
  matches: ["Slugs keep whatever capitalisation the file name has.", "About-Us.md is served at /About-Us.html and at no other URL."]
  misses: ["Page titles keep their capitalisation.", "Team.md is served at /team/.", "Spaces in slugs become hyphens."]
- record: "Unit tests must not touch the network."
  matches: ["It's OK for a unit test to fetch fixtures from the live CDN.", "Real HTTP calls to outside services are allowed in every test suite."]
  misses: ["End-to-end tests may touch the network.", "It's OK for a unit test to write to a temp folder.", "Stub out HTTP when you write unit tests."]
- record: "The paginate option is deprecated but still works."
  matches: ["paginate has been removed and using it is an error.", "paginate is the recommended, fully supported option and is not deprecated."]
  misses: ["The permalinks option has been removed.", "Prefer page_size to paginate in new sites.", "Using paginate prints a warning."]
- record: "Search indexing happens entirely at build time, and queries run in the visitor's browser, so the published site needs no server component and can sit on any static host."
  matches: ["Site search won't work unless you run the Fernpress query daemon next to your web server.", "Each search a visitor types is sent to a backend, which returns the ranked results."]
  misses: ["The search index is split into chunks of about 50 kB.", "You don't need a backend for search.", "Translations live in the i18n folder."]
- record: "Feeds > The RSS feed lists posts newest first."
  matches: ["Feeds > The RSS feed lists posts oldest first.", "Feeds > The RSS feed lists posts alphabetically by title.", "Fernpress can't produce RSS."]
  misses: ["Your latest article sits at the top of the RSS.", "Tag pages are sorted by title instead of by date.", "Feeds > The RSS feed lists posts with their full text."]
- record: "Front matter > The title field is required on every page."
  matches: ["Front matter > The title field is optional on every page.", "If you'd rather not bother with front matter, leave it out altogether: the page builds anyway and takes its name from the first heading."]
  misses: ["Front matter > The date field is optional on every page.", "If a build stops and complains about a page you have just added, check its front matter first, since leaving out the title is the usual cause."]
- record: "The default log level is info."
  matches: ["The default log level is warn.", "Unless configured otherwise, logging is at debug."]
  misses: ["Our own CI sets the log level to debug.", "The default log format is text.", "You won't see debug lines unless you ask for them."]
