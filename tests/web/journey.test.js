// What a learner does, by real clicks and keys.
'use strict';

const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const {test} = require('node:test');
const {desktop, firefox, until, visiting} = require('./driver');

const answerField = 'exercise1>';

async function setClipboard(tab, text) {
  if (!firefox) await tab.page.browserContext().overridePermissions(tab.visit.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await tab.page.evaluate((words) => navigator.clipboard.writeText(words), text);
}

test('kick, step back, plot, solve, save, reload and open', visiting(async (visit) => {
  const tab = await visit.open('springs/oscillator');
  assert.ok(visit.bytesSent < 12e6, `${visit.bytesSent} bytes`);
  await tab.scrollTo(answerField);
  await tab.typeIn(answerField, '48');
  await tab.press('Enter');
  await tab.says('exercise1>state', 'SOLVED');

  await tab.go('springs/chain');
  await tab.typeIn('coupling>', '0,2');
  await tab.press('Enter');
  await tab.click('viewPane>view');
  // A playing run takes the click with its next frame.
  const kicked = await until(async () => {
    const run = await tab.run();
    return run.events > 1 && run;
  }, 'the kick');
  assert.equal(kicked.values.coupling, '0.2');
  await until(async () => (await tab.run()).frame > kicked.frame + 20);
  await tab.click('play');
  const {frame} = await tab.settled();
  await tab.click('back');
  const left = await tab.settled(frame - 1);
  await tab.choose('addPlot', 'speed');
  await tab.photograph('journey');
  const saved = visit.write('mine.spindrift', fs.readFileSync(await tab.download(() => tab.choose('file', 'Save experiment'))));
  assert.match(fs.readFileSync(saved, 'utf8'), /"plots":.*speed/);

  await tab.reload();
  assert.equal((await tab.run()).values.coupling, '0.2');
  await tab.go('springs/oscillator');
  await tab.says('exercise1>state', 'SOLVED');
  await tab.open(saved);
  assert.deepEqual(await tab.settled(left.frame), left);
  assert.equal(await tab.hash(), '#springs/chain');
  await tab.close();
}));

test('two tabs keep each other\'s progress', visiting(async (visit) => {
  const tabs = [];
  for (const id of ['springs/chain', 'springs/oscillator']) tabs.push(await visit.open(id));
  for (const [tab, field] of [[tabs[0], 'coupling>'], [tabs[1], 'elasticity>']]) {
    await tab.page.bringToFront();
    await tab.typeIn(field, '0.03');
    await tab.press('Enter');
    await until(() => tab.page.evaluate((id) => JSON.stringify(localStorage).includes(id), field.slice(0, -1)));
  }
  for (const tab of tabs) await tab.close();
  const tab = await visit.open('springs/chain');
  assert.equal((await tab.run()).values.coupling, '0.03');
  await tab.go('springs/oscillator');
  assert.equal((await tab.run()).values.elasticity, '0.03');
}));

test('Lua is typed and pasted, races, and has the desktop\'s numbers', visiting(async (visit) => {
  const tab = await visit.open('springs/chain?do=0:kick:7,8&pause=0');
  await tab.click('editLua');
  await tab.typeIn('lua', 'while true do pcall(error) end');
  await tab.click('runLua');
  await tab.says('luaMessage', 'Line 1');
  const code = 'for i = 0, count - 1 do\n  acceleration[i] = -0.1 * math.sin(height[i]) ^ 3\nend';
  await setClipboard(tab, code);
  await tab.click('lua');
  await tab.press('Control', 'a');
  await tab.press('Control', 'v');
  assert.equal(await tab.says('lua', 'sin'), code);
  await tab.click('runLua');
  await tab.says('luaMessage', 'is running');
  await tab.click('race');
  if (!(await tab.run()).playing) await tab.click('play');
  await until(async () => (await tab.run()).frame > 40);
  await tab.click('play');
  const {observed} = await tab.settled();
  await tab.photograph('lua');
  const rows = desktop('run', await tab.download(() => tab.press('Control', 's'))).trim().split('\n');
  assert.equal(rows.at(-1).split(',')[rows[0].split(',').indexOf('energy')], observed.energy);
  await tab.close();
}));

test('a shader is edited, and its mistake is on its line', visiting(async (visit) => {
  const tab = await visit.open('metal/colour?pause=0');
  await tab.click('editLook');
  const original = (await tab.widget('shader')).text;
  for (const [put, reply] of [['-105.0', /drawn with your code/], ['nonsense', /Line \d+: .*nonsense/]]) {
    await setClipboard(tab, original.replace('105.0', put));
    await tab.click('shader');
    await tab.press('Control', 'a');
    await tab.press('Control', 'v');
    await tab.click('applyLook');
    await until(async () => reply.test((await tab.widget('lookMessage')).text), reply);
  }
  await tab.photograph('shader');
  await tab.close();
}));

test('a sweep runs, and all that is exported is downloaded', visiting(async (visit) => {
  const tab = await visit.open('springs/chain?do=0:kick:7,8&skip=50&pause=50&lab=sweep');
  await tab.click('sweepTool>start');
  await until(async () => !await tab.ask('widget', 'sweepTool>progress'));
  await tab.photograph('sweep');
  const exported = async (...items) => fs.readFileSync(await tab.download(() => tab.choose('export', ...items)), 'latin1');
  assert.equal((await exported('Sweep as CSV')).split('\n').filter((line) => /^\d/.test(line)).length, 12);
  assert.match(await exported('Plots as CSV'), /\n50,/);
  assert.match(await exported('Plots as PNG or PDF', 'PDF'), /^%PDF/);
  assert.match(await exported('Plots as PNG or PDF', 'Picture'), /^.PNG/);
  const report = await tab.download(async () => {
    await tab.choose('export', 'Report');
    await tab.typeIn('questions>name', 'Ada');
    await tab.press('Enter');
  });
  assert.match(fs.readFileSync(report, 'utf8'), /Ada[^]*data:image\/png/);
  const project = await tab.download(() => tab.choose('export', 'Take it with you'));
  assert.match(execFileSync('cmake', ['-E', 'tar', 'tf', project], {encoding: 'utf8'}), /springs-chain\/CMakeLists.txt/);
  await tab.click('export');
  assert.ok(!(await tab.ask('menu')).some(({text}) => text.includes('MP4')));
  await tab.close();
}));

test('a unit goes from a link to the table of marks', visiting(async (visit) => {
  const pack = visit.write('waves.zip', '');
  execFileSync(process.env.SPINDRIFT_PROGRAM, ['pack', `${__dirname}/../../docs/examples/waves`, '--out', pack]);
  visit.files['9b/waves.zip'] = fs.readFileSync(pack);
  const reports = [];
  for (const [name, answer] of [['Ada', '20'], ['Ben', '10'], ['Cy', '20,0']]) {
    const tab = await visit.open('9b/waves.zip', {before: () => localStorage.clear()});
    await until(async () => await tab.hash() === '#9b/waves.zip/1-resonance.md', 'the first page');
    await tab.click('next');
    await until(async () => await tab.hash() === '#9b/waves.zip/2-standing-waves.md', 'the second page');
    await tab.scrollTo('exercise0>number');
    await tab.typeIn('exercise0>number', answer);
    await tab.press('Enter');
    await tab.says('exercise0>reply', name === 'Ben' ? 'Not quite' : 'Right');
    assert.equal(await tab.ask('widget', 'faults'), null);
    await tab.photograph('unit');
    const report = await tab.download(async () => {
      await tab.choose('export', 'Report');
      await tab.typeIn('questions>name', name);
      await tab.press('Enter');
    });
    reports.push(visit.write(`${name}.html`, fs.readFileSync(report)));
    await tab.close();
  }
  const tab = await visit.open('springs/oscillator', {before: () => localStorage.clear()});
  await tab.open(reports[0]);
  await tab.says('exercise0>state', 'SOLVED');
  await tab.open(pack);
  await until(async () => (await tab.run()).lesson === 'waves/resonance', 'the pack');
  const printed = await tab.download(() => tab.choose('export', 'Print as PDF', 'All pages'));
  assert.match(execFileSync('pdftotext', [printed, '-'], {encoding: 'utf8'}), /Waves 3: The double slit/);
  await tab.giveFiles(reports, () => tab.choose('file', 'Mark reports'));
  await tab.widget('saveMarks');
  await tab.photograph('marks');
  const marks = fs.readFileSync(await tab.download(() => tab.click('saveMarks')), 'utf8').trim().split('\n').slice(1);
  assert.deepEqual(marks.map((row) => `${row.split(',')[0]} ${row.split(',')[4]}`), ['Ada 1', 'Ben 0', 'Cy 1']);
  await tab.close();
}));

test('German is kept, and a system that speaks it gets it', visiting(async (visit) => {
  const tab = await visit.open('drift/projection');
  await tab.choose('preferences', 'Language', 'Deutsch');
  await tab.says('file', 'Datei');
  await tab.reload();
  await tab.says('file', 'Datei');
  await tab.photograph('german');
  await tab.page.evaluate(() => localStorage.clear());
  await tab.close();
  const german = await visit.open('', {before: () => Object.defineProperty(navigator, 'languages', {value: ['de-AT']})});
  await german.says('file', 'Datei');
}));

test('Copy link carries the sliders and kicks', visiting(async (visit) => {
  const tab = await visit.open('springs/chain?coupling=0.2');
  await setClipboard(tab, '');
  await tab.drag('viewPane>view', [0.3, 0.4], [0.4, 0.6]);
  await tab.typeIn('friction>', '0.01');
  await tab.press('Enter');
  await tab.click('play');
  const left = await tab.settled();
  await tab.choose('file', 'Copy link');
  await tab.says('noticeText', 'on the clipboard');
  const link = await until(() => tab.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${visit.origin}/course/index.html#springs/chain?coupling=0.2&`), link);
  await tab.close();
  const other = await visit.open(link.split('#')[1]);
  assert.deepEqual(await other.settled(left.frame), left);
}));
