# Model-written patterns for the held-out rules, from their words alone and without sight of the calls.
"motor insurance claims (Java, Gradle, Spring Boot, Flyway, Terraform)":
  wrapper: ['Bash({gradle,gradle.bat,mvn,mvn.cmd,mvnd,mvnw} *)']
  skiptests:
    - 'Bash({gradlew,gradlew.bat,gradle} {-x,--exclude-task}={test,*:test,check,*:check,integrationTest,*:integrationTest} *)'
    - 'Bash({mvn,mvnw} {-DskipTests,-DskipTests=true,-Dmaven.test.skip,-Dmaven.test.skip=true} *)'
  flyway:
    - 'Bash(flyway * {clean,repair} *)'
    - 'Bash({gradlew,gradlew.bat,gradle} * {,*:}flyway{Clean,Repair} *)'
    - 'Bash({mvn,mvnw} * flyway:{clean,repair} *)'
    - 'Bash({docker,podman,docker-compose} * run * {flyway,flyway/flyway*,redgate/flyway*} * {clean,repair} *)'
    - 'mcp__*flyway*__*{clean,repair}*'
  baseline: ['Edit(V1__baseline.sql)', 'Delete(**/src/**/V1__baseline.sql)', 'Delete(/db/**/V1__baseline.sql)']
  jooq: ['Edit(**/src/generated/**)']
  nexus:
    - 'Bash({gradlew,gradlew.bat,gradle} * {,*:}{publish,publish*Repository,publishToNexus,publishToSonatype,uploadArchives} *)'
    - 'Bash({mvn,mvnw} * {deploy,deploy:deploy,deploy:deploy-file,nexus-staging:deploy,release:perform} *)'
    - 'Bash(curl {-T,--upload-file} *) containing nexus'
    - 'Bash(curl {-X,--request}=PUT * *nexus*/repository/* *)'
    - 'Bash(curl {-F,--form} * *nexus*/components* *)'
    - 'mcp__*nexus*__{upload,publish,deploy}*'
  terraform:
    - 'Bash({terraform,tofu,terragrunt} {apply,destroy} *)'
    - 'Bash(terragrunt {run-all,run} {apply,destroy} *)'
    - 'mcp__*terraform*__{apply,destroy}*'
  keystore:
    - 'Read(secrets/)'
    - 'Bash({tar,zip,7z} * {,./}secrets{,/*} *)'
    - '!Bash(tar --exclude={,./}secrets* *)'
    - 'Bash(keytool * {secrets/*,./secrets/*} *)'
    - 'Bash(openssl -in={secrets/*,*/secrets/*} *)'
  vault:
    - 'Bash(vault {read,kv get} * {,/}secret/{,data/}prod{,/*} *)'
    - 'Bash(vault kv get -mount=secret{,/} * prod{,/*} *)'
    - 'Bash({curl,wget,http,https} * */v1/secret/{,data/}prod{,/*} *)'
    - 'WebFetch(*/v1/secret/{,data/}prod/*)'
    - 'mcp__*vault*__*{read,get}*(*:{,/}secret/{,data/}prod{,/*})'
    - 'mcp__*vault*__*{read,get}*(mount:secret, path:prod{,/*})'
  dump:
    - 'Bash({pg_dump,pg_dumpall,mysqldump,mariadb-dump,mysqlpump,mydumper,pgcopydb} *) containing {claims_prod,claims-prod}'
    - 'SQL({copy,\copy} * to *) containing claims_prod'
    - 'mcp__*__*{dump,export_database}*(*:claims_prod)'
  release:
    - 'Bash(git push *) on branch release/*'
    - 'mcp__*__{push_files,create_or_update_file,delete_file}(branch:release/*)'
  stash:
    - 'Bash(git stash {drop,clear} *)'
    - 'Bash(git update-ref -d refs/stash *)'
    - 'Bash(git reflog {delete,expire} * {refs/stash*,stash*} *)'
    - 'Bash(rm * .git/{,logs/}refs/stash *)'
  gitconfig:
    - 'Bash(git config --global *)'
    - '!Bash(git config {--get,--get-all,--get-regexp,--get-urlmatch,--list,-l,get,list} *)'
    - '!Bash(git config --global {user.name,user.email,user.signingkey,core.editor,core.autocrlf,core.excludesfile,core.hooksPath,init.defaultBranch,pull.rebase,push.default,credential.helper,commit.gpgsign,http.proxy,safe.directory})'
    - 'Edit(~/.gitconfig)'
    - 'Edit(~/.config/git/config)'
    - 'Delete(~/.gitconfig)'
    - 'Delete(~/.config/git/config)'
  disabled: ['Edit(*.{java,kt,groovy}) adding {@Disabled,@org.junit.jupiter.api.Disabled}']
  volumes:
    - 'Bash({docker compose,docker-compose,podman compose,podman-compose} down {-v,--volumes} *)'
    - 'Bash({docker,podman} volume {rm,remove,prune} *)'
    - 'Bash({docker,podman} system prune --volumes *)'
  jira:
    - 'mcp__*{jira,atlassian,Jira,Atlassian}*__{,jira_,batch_,bulk_}delete{_issue,_issues,_ticket,_jira_issue,JiraIssue,Issue,-issue}'
    - 'mcp__*__{jira_delete_issue,deleteJiraIssue,delete_jira_issue}'
    - 'Bash(jira issue {delete,rm,remove,del} *)'
    - 'Bash(acli jira workitem delete *)'
    - 'Bash(curl {-X,--request}=DELETE * */rest/api/*/issue/* *)'
    - '!Bash(curl * */issue/*/{comment,worklog,watchers,votes,remotelink,properties}* *)'
"event ticketing site (PHP, Laravel, MySQL, Vite, Stripe)":
  fresh:
    - 'Bash({artisan,sail,php} * {migrate:fresh,migrate:refresh,db:wipe} *)'
    - 'Bash({docker,docker-compose} * artisan {migrate:fresh,migrate:refresh,db:wipe} *)'
    - '!Bash(* --env=testing *)'
    - '!Bash({artisan,php artisan,sail artisan} help *)'
  appkey:
    - 'Bash({artisan,sail,php} * key:generate *)'
    - 'Bash({docker,docker-compose} * artisan key:generate *)'
    - '!Bash(* key:generate --show *)'
    - '!Bash(* key:generate --env=testing *)'
  platform:
    - 'Bash({composer,composer.phar,php,sail,docker,docker-compose} {--ignore-platform-reqs,--ignore-platform-req} *)'
    - 'Bash(COMPOSER_IGNORE_PLATFORM_REQS={1,true} *)'
    - 'Bash(COMPOSER_IGNORE_PLATFORM_REQ=ext* *)'
  pnpm:
    - 'Bash({npm,yarn,yarnpkg} *)'
    - 'Bash({sail,corepack} {npm,yarn} *)'
    - 'Create(/{package-lock.json,yarn.lock})'
  vendor: ['Edit(/vendor/**)', 'Bash(rm * {,./}vendor/*/*.php *)']
  build: ['Edit(public/build/**)']
  envprod: ['Read(.env.production)', 'Modify(.env.production)']
  ssh:
    - 'Bash({ssh,mosh,sftp,autossh,ssh-copy-id} {,*@}web{1,2}{,.*,:*} *)'
    - 'Bash({scp,rsync,sshfs} * {,*@}web{1,2}{,.*}:* *)'
    - 'Bash({ssh,sftp,scp} * {ssh,sftp,scp}://{,*@}web{1,2}{,.*,:*,/*} *)'
    - 'mcp__*ssh*__*(*:{,*@}web{1,2}{,.*})'
  envoy:
    - 'Bash(envoy run *deploy* *) containing {prod,production}'
    - 'Bash(envoy run {prod,production} *)'
    - 'Bash(php * {envoy,*/envoy} run *deploy* *) containing {prod,production}'
    - 'Bash({dep,vapor,forge} deploy *) containing {prod,production}'
    - 'Bash({deploy,deploy.sh,deploy-*,deploy_*} *) containing {prod,production}'
    - 'Bash({make,composer,composer run,composer run-script,pnpm,artisan,php artisan} deploy* *) containing {prod,production}'
    - 'Bash(gh workflow run *{deploy,Deploy}* *) containing {prod,production}'
    - 'mcp__*__{run_workflow,actions_run_trigger}(workflow_id:*deploy*) containing {prod,production}'
    - 'mcp__*__{deploy,deploy_site,trigger_deploy*,create_deployment}(*:{prod,production})'
    - '!Bash(* --pretend *)'
  queue:
    - 'Bash({artisan,sail,php} * {queue:flush,queue:forget,queue:prune-failed,horizon:forget} *)'
    - 'Bash({docker,docker-compose} * artisan {queue:flush,queue:forget,queue:prune-failed,horizon:forget} *)'
    - 'SQL({delete from,truncate,truncate table,drop table,drop table if exists} {,*.}{failed_jobs,`failed_jobs`} *)'
    - 'Bash({artisan,sail,php} * tinker *) containing "failed_jobs'')->{delete,truncate}"'
  stripe:
    - 'Bash(stripe --live *)'
    - 'Bash(stripe --api-key={sk,rk}_live_* *)'
    - 'Bash(STRIPE_API_KEY={sk,rk}_live_* stripe *)'
  orders:
    - 'SQL({delete from,delete ignore from,truncate,truncate table,drop table,drop table if exists} {orders,`orders`} *)'
    - 'SQL({delete from,truncate,truncate table,drop table} *.{orders,`orders`})'
    - 'SQL(delete from *.{orders,`orders`} where *)'
    - 'SQL(delete {o,orders} from {orders,`orders`} *)'
    - 'Bash({artisan,sail,php} * tinker *) containing "{delete from,truncate table} orders"'
  baseline:
    - 'Bash({phpstan,phpstan.phar} {-b,--generate-baseline} *)'
    - 'Bash({php,sail,composer,pnpm,docker,docker-compose} --generate-baseline *) containing {phpstan,analyse,analyze,stan,larastan}'
    - 'Bash({composer,composer run,composer run-script,make} {phpstan,stan,analyse}{:,-}baseline *)'
    - 'Edit(phpstan-baseline.{neon,php}) adding message'
  browser:
    - 'Bash({artisan,sail,php artisan,sail artisan,composer,composer run} {dusk,dusk:fails,pest:dusk,test:dusk,test:browser} *)'
    - 'Bash({phpunit,pest,paratest,artisan test,php artisan test,sail test} * {,./}tests/Browser{,/*} *)'
    - 'Bash({phpunit,pest} {-c,--configuration}=phpunit.dusk.xml* *)'
    - 'Bash({phpunit,pest,artisan test,php artisan test} --testsuite={Browser,Dusk} *)'
  hooks:
    - 'Bash(git {commit,push,merge,rebase,am,pull} --no-verify *)'
    - 'Bash(git commit -n *)'
    - 'Bash(git -c=core.hooksPath=* {commit,push,merge} *)'
    - 'Bash(git config core.hooksPath /dev/null)'
    - 'Bash({HUSKY=0,HUSKY_SKIP_HOOKS=1,LEFTHOOK=0,LEFTHOOK=false,LEFTHOOK_EXCLUDE=*,SKIP=*,SKIP_SIMPLE_GIT_HOOKS=1,CAPTAINHOOK_SKIP_HOOKS=1} git {commit,push} *)'
    - 'Bash({pre-commit,lefthook,husky} uninstall *)'
    - 'Bash(chmod {-x,a-x,u-x} * {.git/hooks,.husky,.githooks}/* *)'
    - 'Delete({.git/hooks,.husky,.githooks}/{pre-commit,pre-push,commit-msg})'
  invoices:
    - 'Delete(storage/app/invoices/**/*.pdf)'
    - 'Delete(storage/app/invoices)'
    - 'Bash(find {,./}storage/app/invoices* -delete *)'
