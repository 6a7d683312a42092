// No test, but a camera: it clicks each link, drags each figure and has each exercise shown, and saves what it sees in
// SPINDRIFT_SHOTS. Its arguments are lessons; without any it takes them all.
'use strict';

const {Visit, desktop, lessons, sleep, until} = require('./driver');

// Until it pauses, or for a second and a half.
async function watch(tab) {
  await sleep(100);
  await until(async () => !(await tab.run()).busy);
  for (let waited = 0; waited < 15 && (await tab.run()).playing; ++waited) await sleep(100);
  if ((await tab.run()).playing) await tab.click('play');
}

async function followLinks(tab, shoot) {
  const all = await tab.ask('links');
  for (const [index, {text}] of all.entries()) {
    // Italics break a link into pieces.
    if (text === all[index - 1]?.text) continue;
    if (!await tab.ask('widget', 'text')) await tab.press('Control', '1');
    const link = await tab.scrollUntilSeen(async () => (await tab.ask('links'))[index], text);
    await tab.page.mouse.click(link.x + link.width / 2, link.y + link.height / 2);
    await watch(tab);
    await shoot('link');
  }
  await tab.press('Control', '1');
}

async function dragFigures(tab, figures, shoot) {
  for (const id of figures) {
    const card = `text>${id}`;
    if (!await tab.ask('widget', card)) continue;
    await tab.scrollTo(card);
    await tab.drag(`${card}>figure`, [0.45, 0.5], [0.6, 0.35]);
    if (await tab.ask('widget', `${card}>knob`)) await tab.drag(`${card}>knob`, [0.5, 0.5], [0.8, 0.5]);
    await shoot(`figure-${id}`);
  }
}

async function showExercises(tab, exercises, shoot) {
  for (const [index, id] of exercises.entries()) {
    const card = `exercise${index}>`;
    if (!await tab.ask('widget', 'text')) await tab.press('Control', '1');
    for (const button of ['giveHint', 'showMe']) {
      if (!await tab.ask('widget', card + button)) continue;
      await tab.scrollTo(card + button);
      await tab.click(card + button);
    }
    await until(async () => !(await tab.ask('widget', `${card}reply`))?.text.includes('Running it'), `an answer to ${id}`);
    await watch(tab);
    await shoot(`exercise-${id}`);
  }
}

async function main(chosen) {
  const visit = await Visit.begin();
  const tab = await visit.open('');
  for (const id of chosen.length ? chosen : lessons()) {
    let shots = 0;
    const shoot = (what) => tab.photograph(`${id}-${String(shots++).padStart(2, '0')}-${what}`);
    const {figures, exercises} = JSON.parse(desktop('describe', id));
    try {
      await tab.go(id);
      await until(async () => (await tab.run())?.lesson === id);
      await watch(tab);
      await shoot('opening');
      await dragFigures(tab, figures, shoot);
      await followLinks(tab, shoot);
      await showExercises(tab, exercises, shoot);
    } catch (error) {
      tab.complaints.push(error.message);
      await shoot('failed');
    }
    if (tab.complaints.length) process.exitCode = 1;
    console.log(`${id}: ${shots} pictures`, ...tab.complaints.splice(0));
  }
  await visit.end();
}

main(process.argv.slice(2));
